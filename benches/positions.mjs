import { createHash } from "node:crypto";

/**
 * A start and a goal that look random, and are the same in every run. Their largest disks differ.
 * @param {number} disks
 */
export const randomEnds = (disks) =>
  ["1", "3"].map((largest) => {
    const bytes = createHash("shake128", { outputLength: disks - 1 })
      .update(largest)
      .digest();
    return largest + bytes.map((byte) => 49 + (byte % 3)).toString();
  });
