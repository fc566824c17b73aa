// A slow, obvious Tower of Hanoi that shares no code with the core.

export function recursion(disks, from = 1, to = 3) {
  if (disks === 0) return [];
  const spare = 6 - from - to;
  return [
    ...recursion(disks - 1, from, spare),
    { disk: disks, from, to },
    ...recursion(disks - 1, spare, to),
  ];
}

/** Move K and the position after it, by halving. */
export function descend(disks, k, from = 1, to = 3) {
  let [position, move, left] = ["", null, k];
  for (let disk = disks; disk > 0; disk--) {
    const [middle, spare] = [1n << BigInt(disk - 1), 6 - from - to];
    if (left === middle) move = { disk, from, to };
    position += left >= middle ? to : from;
    if (left >= middle) [left, from] = [left - middle, spare];
    else to = spare;
  }
  return { position, move };
}

/** A seeded generator of floats from 0 to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}
