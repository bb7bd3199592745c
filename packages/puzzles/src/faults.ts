import { type Board, cellsOf, placementOf } from "./board.ts";
import { CAO_CAO, CELL_COUNT, FIRST_SOLDIER, LAST_SOLDIER } from "./huarong/rules.ts";
import type { Puzzle } from "./puzzle.ts";

/** What is wrong with a board, as data, so that it can be told in any language. */
export type Fault =
  | { code: "too-long"; limit: number }
  | { code: "not-a-number"; text: string }
  | { code: "tile-count" | "cell-count"; count: number }
  | { code: "out-of-range"; value: number; highest: number }
  | { code: "repeated-tile"; tile: number; missing: number }
  | { code: "goal-size"; count: number; goalCount: number }
  | { code: "missing-piece"; piece: number }
  | { code: "wrong-shape"; piece: number; cells: number[] };

function rangeFault(board: Board, highest: number): Fault | undefined {
  const value = board.find((piece) => !Number.isInteger(piece) || piece < 0 || piece > highest);
  return value === undefined ? undefined : { code: "out-of-range", value, highest };
}

function repeatFault(board: Board): Fault | undefined {
  const tile = board.find((held, cell) => board.indexOf(held) !== cell);
  if (tile === undefined) return undefined;
  return { code: "repeated-tile", tile, missing: board.findIndex((_, wanted) => !board.includes(wanted)) };
}

export function tilesFault(board: Board): Fault | undefined {
  if (board.length !== 9 && board.length !== 16) return { code: "tile-count", count: board.length };
  return rangeFault(board, board.length - 1) ?? repeatFault(board);
}

function roleOf(piece: number): { name: string; shapes: string[] } {
  if (piece === CAO_CAO) return { name: `Cao Cao (${CAO_CAO})`, shapes: ["2×2"] };
  if (piece < FIRST_SOLDIER) return { name: `general ${piece}`, shapes: ["1×2", "2×1"] };
  return { name: `soldier ${piece}`, shapes: ["1×1"] };
}

function shapeFault(board: Board): Fault | undefined {
  for (let piece = CAO_CAO; piece <= LAST_SOLDIER; piece++) {
    const cells = cellsOf(board, piece);
    if (cells.length === 0) return { code: "missing-piece", piece };
    const { x, width, height } = placementOf(board, piece);
    const isSolid = cells.length === width * height && cells.every((cell) => cell % 4 >= x && cell % 4 < x + width);
    if (!isSolid || !roleOf(piece).shapes.includes(`${width}×${height}`)) return { code: "wrong-shape", piece, cells };
  }
  return undefined;
}

export function huarongFault(board: Board): Fault | undefined {
  if (board.length !== CELL_COUNT) return { code: "cell-count", count: board.length };
  return rangeFault(board, LAST_SOLDIER) ?? shapeFault(board);
}

/** The rules and the solvers take a puzzle for which this finds nothing. */
export function faultOf(puzzle: Puzzle): Fault | undefined {
  if (puzzle.kind === "huarong") return huarongFault(puzzle.start);
  const [count, goalCount] = [puzzle.start.length, puzzle.goal.length];
  const fault = tilesFault(puzzle.start) ?? tilesFault(puzzle.goal);
  return fault ?? (count === goalCount ? undefined : { code: "goal-size", count, goalCount });
}

function describe(fault: Fault): string {
  switch (fault.code) {
    case "too-long":
      return `more than ${fault.limit} characters, which is too long for a board`;
    case "not-a-number":
      return `${JSON.stringify(fault.text)} is not a whole number`;
    case "tile-count":
      return `a board has 9 or 16 numbers, with 0 for the blank, but this has ${fault.count}`;
    case "cell-count":
      return `a layout has 20 numbers, five rows of four, but this has ${fault.count}`;
    case "out-of-range":
      return `${fault.value} is out of range: the numbers go from 0 to ${fault.highest}`;
    case "repeated-tile":
      return `tile ${fault.tile} is repeated and ${fault.missing || "the blank (0)"} is missing`;
    case "goal-size":
      return `the board has ${fault.count} numbers but the goal has ${fault.goalCount}`;
    case "missing-piece":
      return `${roleOf(fault.piece).name} is missing`;
    case "wrong-shape": {
      const { name, shapes } = roleOf(fault.piece);
      const places = fault.cells.map((cell) => `row ${(cell >> 2) + 1} column ${(cell % 4) + 1}`);
      return `${name} has the wrong shape: it must be ${shapes.join(" or ")}, but covers ${places.join(", ")}`;
    }
  }
}

export class BoardError extends Error {
  readonly fault: Fault;
  /** Counted from 1, where one line of a text is to blame. */
  readonly line: number | undefined;

  constructor(fault: Fault, line?: number) {
    super(describe(fault));
    this.fault = fault;
    this.line = line;
  }
}
