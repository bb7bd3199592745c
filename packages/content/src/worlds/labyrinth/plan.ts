import type { Spot } from "../areas.ts";

export const [COLUMNS, ROWS] = [59, 87];
export const AXIS = 29;

export type Ground = "wall" | "floor" | "vault" | "water";

/**
 * `#` is wall and `~` water; a letter is a dead end's furnishing. Rows and odd columns are three cells across, and even
 * columns two.
 */
const MAZE = `
  #########.#########
  #..j#.....#s......#
  #.###.#########.###
  #.......#b#.......#
  #.#####.#.#.#####.#
  #.#~~~#...#.#~~~#.#
  #.#~~~#.#.#.#~~~#.#
  #.#~~~#s#...#~~~#.#
  #.###############.#
  #....b#..j#...#j..#
  #.###.#.###.#.###.#
  #s#b..#.....#.....#
  #########.#########`
  .trim()
  .split(/\s+/);
const [MAZE_LEFT, MAZE_TOP] = [6, 29];

/** The middle cell of one of the maze's nine by six rooms. */
export function room(column: number, row: number): Spot {
  return [MAZE_LEFT + 3 + column * 5, MAZE_TOP + 4 + row * 6];
}

export function roomsMarked(letter: string): Spot[] {
  return MAZE.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === letter ? [room((column - 1) / 2, (row - 1) / 2)] : [])),
  );
}

/** Halls lie on the axis. Each is laid over those before it, from its first row to its last. */
const HALLS: readonly [Ground, reach: number, top: number, bottom: number][] = [
  ["wall", 10, 2, 16],
  ["wall", 13, 15, 28],
  ["vault", 8, 5, 14],
  ["floor", 11, 19, 28],
  ["floor", 11, 68, 76],
  ["floor", 2, 77, 79],
];

function plannedAt(x: number, y: number): Ground {
  const across = x - MAZE_LEFT;
  const mark = MAZE[Math.floor((y - MAZE_TOP) / 3)]?.[2 * Math.floor(across / 5) + (across % 5 < 2 ? 0 : 1)];
  if (mark) return mark === "#" ? "wall" : mark === "~" ? "water" : "floor";
  return (
    HALLS.findLast(([, reach, top, bottom]) => Math.abs(x - AXIS) <= reach && y >= top && y <= bottom)?.[0] ?? "water"
  );
}

const GROUNDS = Array.from({ length: ROWS }, (_, y) => Array.from({ length: COLUMNS }, (_, x) => plannedAt(x, y)));

export function groundAt(column: number, row: number): Ground {
  return GROUNDS[row]?.[column] ?? "water";
}

export function isPaved(column: number, row: number): boolean {
  const ground = groundAt(column, row);
  return ground === "floor" || ground === "vault";
}
