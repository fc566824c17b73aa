import { drive } from "./driver.js";
import { test } from "./explorer.js";

test("500 random actions leave the board, the panels and the model in agreement", async ({ explorer }) => {
  test.setTimeout(360_000);
  await drive(explorer, 500);
});
