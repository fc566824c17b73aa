// What the two boxes in the header do with their text.

import { MAX_PAGE_DISKS, parseDisks, parseIndex } from "../core";
import { submit } from "./messages";
import { jumpTo, setPuzzle } from "./player";
import { puzzle, route } from "./puzzle";

export const submitDisks = (text: string): boolean =>
  submit("disks", () => setPuzzle({ ...puzzle.value, disks: parseDisks(text, MAX_PAGE_DISKS) }));

export const submitJump = (text: string): boolean =>
  submit("jump", () => jumpTo(parseIndex(text, route.value, MAX_PAGE_DISKS)));
