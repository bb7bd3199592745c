import { type Grid, isBlocked } from "@surefoot/nav";
import { scatter } from "./noise.ts";

/** What a cell is dressed as. All of one mass of obstacles looks the same. */
export const Cover = { open: 0, rock: 1, hedge: 2, roof: 3, wood: 4, lake: 5 } as const;
const UNDECIDED = 255;

interface Mass {
  cells: number;
  /** Cells with no open cell on any side. */
  innerCells: number;
  boxCells: number;
  touchesEdge: boolean;
  chance: number;
}

/** The cover of each cell, row by row, chosen from the shape of the mass that it belongs to. */
export function chooseCovers(grid: Grid): Uint8Array {
  const { width, height } = grid;
  const covers = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isBlocked(grid, x, y)) covers[y * width + x] = UNDECIDED;
  }
  const members = new Int32Array(covers.length);
  for (let start = covers.indexOf(UNDECIDED); start >= 0; start = covers.indexOf(UNDECIDED, start)) {
    const mass = gatherMass(covers, grid, start, members);
    const cover = coverOf(mass);
    for (let index = 0; index < mass.cells; index++) covers[members[index]] = cover;
  }
  return covers;
}

function coverOf({ cells, innerCells, boxCells, touchesEdge, chance }: Mass): number {
  if (innerCells < cells / 4) return cells < 24 ? Cover.rock : Cover.hedge;
  if (touchesEdge) return Cover.wood;
  if (cells > 0.9 * boxCells && cells < 600) return Cover.roof;
  if (cells < 60) return Cover.rock;
  if (chance < 0.3 && innerCells > 0.7 * cells) return Cover.lake;
  return chance > 0.85 ? Cover.rock : Cover.wood;
}

/** Lists in `members` the obstacles joined to `start` by their sides. */
function gatherMass(covers: Uint8Array, { width, height }: Grid, start: number, members: Int32Array): Mass {
  let [cells, innerCells, left, right, bottom] = [0, 0, width, 0, 0];
  const isOpen = (at: number): boolean => {
    if (covers[at] === UNDECIDED) {
      covers[at] = Cover.rock;
      members[cells++] = at;
    }
    return covers[at] === Cover.open;
  };
  isOpen(start);
  for (let index = 0; index < cells; index++) {
    const at = members[index];
    const x = at % width;
    const y = (at - x) / width;
    let isInner = true;
    if (x > 0 && isOpen(at - 1)) isInner = false;
    if (x < width - 1 && isOpen(at + 1)) isInner = false;
    if (y > 0 && isOpen(at - width)) isInner = false;
    if (y < height - 1 && isOpen(at + width)) isInner = false;
    if (isInner) innerCells++;
    left = Math.min(left, x);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  const top = Math.floor(start / width);
  return {
    cells,
    innerCells,
    boxCells: (right - left + 1) * (bottom - top + 1),
    touchesEdge: left === 0 || top === 0 || right === width - 1 || bottom === height - 1,
    chance: scatter(left, top),
  };
}
