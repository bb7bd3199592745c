import { createGrid, type Grid, isBlocked, setBlocked } from "@surefoot/nav";
import { Random } from "@surefoot/world";

const SIDE = 512;
const BLOCKED_SHARE = 0.25;
const SEED = 512;

/** Boulders, thickets and lengths of wall, dropped at random until a quarter of the ground is covered. */
export function standardGrid(): Grid {
  const random = new Random(SEED);
  const grid = createGrid(SIDE, SIDE);
  let blocked = 0;
  const cover = (width: number, height: number, isRound: boolean): void => {
    const left = random.below(SIDE - width + 1);
    const top = random.below(SIDE - height + 1);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const isOutside = isRound && ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 > 1;
        if (isOutside || isBlocked(grid, left + x, top + y)) continue;
        setBlocked(grid, left + x, top + y, true);
        blocked++;
      }
    }
  };
  while (blocked < BLOCKED_SHARE * SIDE * SIDE) {
    const shape = random.next();
    if (shape < 0.5) cover(1 + random.below(3), 1 + random.below(3), false);
    else if (shape < 0.8) cover(4 + random.below(13), 4 + random.below(13), true);
    else if (shape < 0.9) cover(6 + random.below(20), 1, false);
    else cover(1, 6 + random.below(20), false);
  }
  return grid;
}

/** The map of the standard load, as a Moving AI `.map` file. It is the same on every machine. */
export function standardMap(): string {
  const grid = standardGrid();
  const rows = Array.from({ length: SIDE }, (_, y) =>
    Array.from({ length: SIDE }, (_, x) => (isBlocked(grid, x, y) ? "@" : ".")).join(""),
  );
  return ["type octile", `height ${SIDE}`, `width ${SIDE}`, "map", ...rows, ""].join("\n");
}
