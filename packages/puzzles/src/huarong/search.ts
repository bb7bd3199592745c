import type { Board, Step } from "../board.ts";
import type { Limits } from "../limits.ts";
import type { Metric, Solution } from "../puzzle.ts";
import { slidesOf } from "../slides.ts";
import { gapOf, MIRRORED_SPOTS, type MoveTable, moveTableOf, SPOTS, spotAt, spotsOf } from "./bitboard.ts";
import { EXIT_CELL } from "./rules.ts";

/** No set of pieces has more than 109,260 positions, and of two mirror images only one is kept. */
const MAX_POSITIONS = 1 << 16;
const SLOT_BITS = 17;
const EXIT_BIT = 1 << spotAt({ x: EXIT_CELL % 4, y: EXIT_CELL >> 2, width: 2, height: 2 });

/** A queued position is a row of integers: its two words, the two of its mirror image, and how it was reached. */
const MIRROR = 2;
const PARENT = 4;
const FROM = 5;
/** As in a move table: the gap times 64, plus the spot reached. */
const MOVE = 6;
const ROW = 8;
/** The start is drafted as position 0 and queued as 1, which leaves 0 to mark an empty slot. */
const START = 1;

const queue = new Int32Array(MAX_POSITIONS * ROW);
/** An open-addressed set of the queued positions, by their numbers. */
const slots = new Uint16Array(1 << SLOT_BITS);

/** Queues the position after a move as number `count`, unless it or its mirror image is known. Gives the new count. */
function enqueue(count: number, parent: number, from: number, move: number): number {
  const to = move & 63;
  const inSecondWord = -(from >> 5);
  const change = (1 << from) ^ (1 << to);
  const mirroredChange = (1 << MIRRORED_SPOTS[from]) ^ (1 << MIRRORED_SPOTS[to]);
  const first = queue[parent * ROW] ^ (change & ~inSecondWord);
  const second = queue[parent * ROW + 1] ^ (change & inSecondWord);
  const mirroredFirst = queue[parent * ROW + MIRROR] ^ (mirroredChange & ~inSecondWord);
  const mirroredSecond = queue[parent * ROW + MIRROR + 1] ^ (mirroredChange & inSecondWord);

  let slot = (hashOf(first, second) + hashOf(mirroredFirst, mirroredSecond)) >>> (32 - SLOT_BITS);
  for (; slots[slot] !== 0; slot = (slot + 1) & ((1 << SLOT_BITS) - 1)) {
    const known = slots[slot] * ROW;
    const difference = (queue[known] ^ first) | (queue[known + 1] ^ second);
    const mirroredDifference = (queue[known] ^ mirroredFirst) | (queue[known + 1] ^ mirroredSecond);
    if (difference === 0 || mirroredDifference === 0) return count;
  }
  slots[slot] = count;
  const row = count * ROW;
  queue[row] = first;
  queue[row + 1] = second;
  queue[row + MIRROR] = mirroredFirst;
  queue[row + MIRROR + 1] = mirroredSecond;
  queue[row + PARENT] = parent;
  queue[row + FROM] = from;
  queue[row + MOVE] = move;
  return count + 1;
}

function hashOf(first: number, second: number): number {
  const mixed = Math.imul(first, 0x2c1b3c6d) ^ second;
  return Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1);
}

/** When a whole slide is one move, the piece that has just moved has nowhere new to go. */
function expand(queued: number, position: number, { movable, moves }: MoveTable, skipsLastPiece: boolean): number {
  let count = queued;
  const gap = queue[position * ROW + MOVE] >> 6;
  const lastSpot = queue[position * ROW + MOVE] & 63;
  const skipped = skipsLastPiece ? 1 << lastSpot : 0;
  const inSecondWord = -(lastSpot >> 5);
  for (let word = 0; word < 2; word++) {
    let movers = queue[position * ROW + word] & movable[gap * 2 + word] & ~(skipped & ~(inSecondWord ^ -word));
    for (; movers !== 0; movers &= movers - 1) {
      const from = word * 32 + 31 - Math.clz32(movers & -movers);
      const entry = (gap * 64 + from) * 2;
      count = enqueue(count, position, from, moves[entry]);
      if (moves[entry + 1] !== 0) count = enqueue(count, position, from, moves[entry + 1]);
    }
  }
  return count;
}

function queueStart(board: Board): void {
  slots.fill(0);
  queue.fill(0, 0, ROW);
  for (const spot of spotsOf(board)) {
    queue[spot >> 5] |= 1 << spot;
    queue[MIRROR + (spot >> 5)] |= 1 << MIRRORED_SPOTS[spot];
  }
  const free = (1 << board.indexOf(0)) | (1 << board.lastIndexOf(0));
  enqueue(START, 0, 0, gapOf(free) * 64);
}

function stepsTo(last: number, start: Board): Step[] {
  const path: number[] = [];
  for (let position = last; position !== START; position = queue[position * ROW + PARENT]) path.push(position);
  let board = start;
  return path.reverse().flatMap((position) => {
    const [from, to] = [SPOTS[queue[position * ROW + FROM]], SPOTS[queue[position * ROW + MOVE] & 63]];
    const [slide] = slidesOf(board, board[from.y * 4 + from.x]).filter(({ x, y }) => x === to.x && y === to.y);
    board = slide.board;
    return slide.steps;
  });
}

/** Breadth-first search. It goes on past the depth limit, which costs little, to tell "beyond" from "impossible". */
export function solveHuarong(start: Board, metric: Metric, { maxDepth, shouldStop }: Limits): Solution {
  const table = moveTableOf(metric);
  queueStart(start);
  let count = START + 1;
  for (let position = START, length = 0; position < count; length++) {
    if (shouldStop()) return { outcome: "timed-out" };
    const skipsLastPiece = metric === "moves" && length > 0;
    for (const levelEnd = count; position < levelEnd; position++) {
      if ((queue[position * ROW] & EXIT_BIT) !== 0) {
        if (length > maxDepth) return { outcome: "beyond-limit" };
        return { outcome: "solved", length, steps: stepsTo(position, start) };
      }
      count = expand(count, position, table, skipsLastPiece);
    }
  }
  return { outcome: "impossible" };
}
