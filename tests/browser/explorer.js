// Drives the built page as a user would. Any error that the page throws or logs fails the test.

import { createRequire } from "node:module";
import { test as base, expect } from "@playwright/test";
import { builtPage } from "../../scripts/toolchain/browsers.mjs";

export { expect };

export const PHONE = { width: 360, height: 640 };

export class Explorer {
  constructor(page) {
    this.page = page;
    this.thrown = [];
    page.on("pageerror", (error) => this.thrown.push(error.message));
    page.on("console", (message) => message.type() === "error" && this.thrown.push(message.text()));
    this.board = page.getByTestId("board");
    this.error = page.getByTestId("error");
    this.caption = page.getByTestId("caption");
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${builtPage}#${fragment}`);
    await this.board.waitFor();
  }

  async enter(field, text) {
    await this.page.getByTestId(field).fill(String(text));
    await this.page.getByTestId(field).press("Enter");
  }

  async click(control, times = 1) {
    for (let count = 0; count < times; count++) await this.page.getByTestId(control).click();
  }

  /** A point on a peg, in the window. */
  async peg(number) {
    const { x, y, width, height } = await this.board.boundingBox();
    return { x: x + width / 2 + (number - 2) * Math.min(width / 3, height * 0.9), y: y + height * 0.7 };
  }

  /** `to` is a peg or a point. */
  async drag(from, to, { release = true } = {}) {
    const [start, end] = [await this.peg(from), typeof to === "number" ? await this.peg(to) : to];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(start.x, start.y - 40);
    await this.page.mouse.move(end.x, end.y);
    if (release) await this.page.mouse.up();
  }

  press = (name) => this.page.getByRole("button", { name, exact: true }).click();

  state = () => this.board.evaluate((canvas) => ({ ...canvas.dataset }));

  expectAt = (k) => expect(this.board).toHaveAttribute("data-index", String(k));

  expectPosition = (position) => expect(this.board).toHaveAttribute("data-position", position);

  nextFrame = () => this.page.evaluate(() => new Promise(requestAnimationFrame));

  /** The address is written in the frame after a change. */
  async reload() {
    await this.nextFrame();
    await this.page.reload();
  }

  pixels = () => this.board.evaluate((canvas) => canvas.toDataURL());

  async expectAccessible() {
    const axe = createRequire(import.meta.url)("axe-core");
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
  }

  async expectNoSidewaysScroll() {
    const { scrollWidth, clientWidth } = await this.page.locator("html").evaluate((html) => ({
      scrollWidth: html.scrollWidth,
      clientWidth: html.clientWidth,
    }));
    expect(scrollWidth).toBe(clientWidth);
  }
}

export const test = base.extend({
  explorer: async ({ page }, use) => {
    const explorer = new Explorer(page);
    await use(explorer);
    expect(explorer.thrown).toEqual([]);
  },
});
