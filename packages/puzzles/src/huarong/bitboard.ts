import { type Board, piecesOf } from "../board.ts";
import type { Metric } from "../puzzle.ts";
import { CELL_COUNT } from "./rules.ts";

/** A shape on a cell, with the mask of the cells it covers. */
interface Spot {
  x: number;
  y: number;
  width: number;
  height: number;
  cover: number;
}

function spotsOfShape(width: number, height: number): Spot[] {
  const across = 5 - width;
  return Array.from({ length: across * (6 - height) }, (_, index) => {
    const [x, y] = [index % across, Math.floor(index / across)];
    const cover = ((width === 2 ? 0b11 : 0b1) * (height === 2 ? 0x11 : 0x1)) << (y * 4 + x);
    return { x, y, width, height, cover };
  });
}

/**
 * A position is the set of spots taken, so pieces of one shape are interchangeable. It fits in two words: 32 bits for
 * Cao Cao and the soldiers, and 31 for the generals.
 */
export const SPOTS = [...spotsOfShape(2, 2), ...spotsOfShape(1, 1), ...spotsOfShape(1, 2), ...spotsOfShape(2, 1)];

export function spotAt({ x, y, width, height }: Omit<Spot, "cover">): number {
  return SPOTS.findIndex((spot) => spot.x === x && spot.y === y && spot.width === width && spot.height === height);
}

export function spotsOf(board: Board): number[] {
  return piecesOf(board).map(spotAt);
}

export const MIRRORED_SPOTS = Uint8Array.from(SPOTS, (spot) => spotAt({ ...spot, x: 4 - spot.width - spot.x }));

const SPOTS_BESIDE = SPOTS.map((spot) =>
  [
    spotAt({ ...spot, y: spot.y - 1 }),
    spotAt({ ...spot, y: spot.y + 1 }),
    spotAt({ ...spot, x: spot.x - 1 }),
    spotAt({ ...spot, x: spot.x + 1 }),
  ].filter((beside) => beside >= 0),
);

/** Numbers the pair of free cells in a mask. */
export function gapOf(free: number): number {
  return (31 - Math.clz32(free)) * CELL_COUNT + 31 - Math.clz32(free & -free);
}

/** What can move depends only on where the two free cells are, so it is worked out once for each gap. */
export interface MoveTable {
  /** By `gap * 2 + word`: the spots from which a piece could move. */
  movable: Int32Array;
  /** By `(gap * 64 + spot) * 2`, two entries: the gap after a move times 64, plus the spot reached. 0 for no move. */
  moves: Uint16Array;
}

function addMoves({ movable, moves }: MoveTable, free: number, from: number, metric: Metric): void {
  const room = free | SPOTS[from].cover;
  const reached = [from];
  for (const spot of reached) {
    for (const to of SPOTS_BESIDE[spot]) {
      if ((SPOTS[to].cover & ~room) !== 0 || reached.includes(to)) continue;
      movable[gapOf(free) * 2 + (from >> 5)] |= 1 << from;
      moves[(gapOf(free) * 64 + from) * 2 + reached.length - 1] = gapOf(room ^ SPOTS[to].cover) * 64 + to;
      reached.push(to);
    }
    if (metric === "steps") return;
  }
}

const moveTables: Partial<Record<Metric, MoveTable>> = {};

function buildMoveTable(metric: Metric): MoveTable {
  const table = { movable: new Int32Array(CELL_COUNT ** 2 * 2), moves: new Uint16Array(CELL_COUNT ** 2 * 128) };
  const surroundings = SPOTS_BESIDE.map((besides) => besides.reduce((mask, spot) => mask | SPOTS[spot].cover, 0));
  for (let first = 1; first < CELL_COUNT; first++) {
    for (let second = 0; second < first; second++) {
      const free = (1 << first) | (1 << second);
      for (let from = 0; from < SPOTS.length; from++) {
        if ((SPOTS[from].cover & free) === 0 && (surroundings[from] & free) !== 0) addMoves(table, free, from, metric);
      }
    }
  }
  return table;
}

export function moveTableOf(metric: Metric): MoveTable {
  moveTables[metric] ??= buildMoveTable(metric);
  return moveTables[metric];
}
