import type { Board, Step } from "../board.ts";
import type { Limits } from "../limits.ts";
import type { Metric, Solution } from "../puzzle.ts";
import { slidesOf } from "../slides.ts";
import {
  ALL_CELLS,
  anchorsOf,
  CAO_CAO_SHAPE,
  COVERS,
  MIRRORED_WEIGHTS,
  movableFrom,
  SHAPE_COUNT,
  WAYS,
  WEIGHTS,
} from "./bitboard.ts";
import { EXIT_CELL } from "./rules.ts";

/** No set of pieces has more than 109,260 positions, and of two mirror images only one is kept. */
const MAX_POSITIONS = 1 << 16;
const SLOT_BITS = 17;

/** A queued position is a row of integers: the mask of each shape, then these. */
const FREE = 4;
const PARENT = 5;
const FROM = 6;
const TO = 7;
const ROW = 8;

const queue = new Int32Array(MAX_POSITIONS * ROW);
/** Each queued position's key, then its mirror image's. */
const keys = new Float64Array(MAX_POSITIONS * 2);
/** An open-addressed set of queued positions, by their numbers. The start is drafted as position 0, so 0 marks a gap. */
const slots = new Uint16Array(1 << SLOT_BITS);
const START = 1;

/** Queues the position in which one piece has gone elsewhere, as number `count`, if it is new. Gives the new count. */
function enqueue(count: number, parent: number, shape: number, from: number, to: number): number {
  const left = (shape << 5) | from;
  const entered = (shape << 5) | to;
  const key = keys[parent * 2] - WEIGHTS[left] + WEIGHTS[entered];
  const mirrored = keys[parent * 2 + 1] - MIRRORED_WEIGHTS[left] + MIRRORED_WEIGHTS[entered];
  const lesser = key < mirrored ? key : mirrored;
  let slot = Math.imul(Math.imul(lesser * 2 ** -26, 0x2c1b3c6d) ^ lesser, 0x9e3779b1) >>> (32 - SLOT_BITS);
  for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
    const known = keys[slots[slot] * 2];
    if (known === key || known === mirrored) return count;
  }
  slots[slot] = count;
  keys[count * 2] = key;
  keys[count * 2 + 1] = mirrored;
  const row = count * ROW;
  for (let column = 0; column < SHAPE_COUNT; column++) queue[row + column] = queue[parent * ROW + column];
  queue[row + shape] ^= (1 << from) ^ (1 << to);
  queue[row + FREE] = queue[parent * ROW + FREE] ^ COVERS[left] ^ COVERS[entered];
  queue[row + PARENT] = parent;
  queue[row + FROM] = from;
  queue[row + TO] = to;
  return count + 1;
}

/** With two free cells, no slide is longer than two steps. */
function expand(queued: number, position: number, allowsSlides: boolean): number {
  let count = queued;
  const free = queue[position * ROW + FREE];
  for (let shape = 0; shape < SHAPE_COUNT; shape++) {
    const anchors = queue[position * ROW + shape];
    for (let way = 0; way < 4; way++) {
      for (let movers = anchors & movableFrom(shape, way, free); movers !== 0; movers &= movers - 1) {
        const from = 31 - Math.clz32(movers & -movers);
        const to = from + WAYS[way];
        count = enqueue(count, position, shape, from, to);
        if (!allowsSlides) continue;
        const freed = free ^ COVERS[(shape << 5) | from] ^ COVERS[(shape << 5) | to];
        for (let onward = 0; onward < 4; onward++) {
          if (onward === (way ^ 1) || ((movableFrom(shape, onward, freed) >> to) & 1) === 0) continue;
          count = enqueue(count, position, shape, from, to + WAYS[onward]);
        }
      }
    }
  }
  return count;
}

function queueStart(board: Board): void {
  slots.fill(0);
  queue.fill(0, 0, ROW);
  keys.fill(0, 0, 2);
  queue[FREE] = ALL_CELLS;
  for (const { shape, cell } of anchorsOf(board)) {
    queue[shape] |= 1 << cell;
    queue[FREE] ^= COVERS[(shape << 5) | cell];
    keys[0] += WEIGHTS[(shape << 5) | cell];
    keys[1] += MIRRORED_WEIGHTS[(shape << 5) | cell];
  }
  enqueue(START, 0, CAO_CAO_SHAPE, 0, 0);
}

function stepsTo(last: number, start: Board): Step[] {
  const path: number[] = [];
  for (let position = last; position !== START; position = queue[position * ROW + PARENT]) path.push(position);
  let board = start;
  return path.reverse().flatMap((position) => {
    const slides = slidesOf(board, board[queue[position * ROW + FROM]]);
    const [slide] = slides.filter(({ x, y }) => y * 4 + x === queue[position * ROW + TO]);
    board = slide.board;
    return slide.steps;
  });
}

/** Breadth-first search. It goes on past the depth limit, which costs little, to tell "beyond" from "impossible". */
export function solveHuarong(start: Board, metric: Metric, { maxDepth, shouldStop }: Limits): Solution {
  queueStart(start);
  let count = START + 1;
  for (let position = START, length = 0; position < count; length++) {
    if (shouldStop()) return { outcome: "timed-out" };
    for (const levelEnd = count; position < levelEnd; position++) {
      if (queue[position * ROW + CAO_CAO_SHAPE] === 1 << EXIT_CELL) {
        return length > maxDepth
          ? { outcome: "beyond-limit" }
          : { outcome: "solved", length, steps: stepsTo(position, start) };
      }
      count = expand(count, position, metric === "moves");
    }
  }
  return { outcome: "impossible" };
}
