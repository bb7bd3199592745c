/** The puzzle solvers against npm `klotski` and `sliding-puzzle-solver`, and on Korf's 100. */
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { join } from "node:path";
import { type Board, CLASSIC_LAYOUTS, orderedGoal, type Puzzle, parseTiles, piecesOf } from "@surefoot/puzzles";
import { solve } from "@surefoot/puzzles/solvers";
import { TIERS } from "../../puzzles/src/tiles/fifteen.ts";
import { KORF_GOAL, readPuzzleTable } from "../src/testing/puzzle-data.ts";

const require = createRequire(import.meta.url);
const Klotski = require("klotski");
const { Grid, Solver } = require("sliding-puzzle-solver");

const TARGET_RATIO = 100;
const ROUNDS = 5;
const dataFolder = join(import.meta.dirname, "../../../../shared/data");

function elapsedMs(work: () => unknown): number {
  const startedAt = performance.now();
  work();
  return performance.now() - startedAt;
}

function figure(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

function solveWithKlotski({ start }: Puzzle): unknown {
  const blocks = piecesOf(start)
    .sort((a, b) => a.piece - b.piece)
    .map(({ x, y, width, height }) => ({ shape: [height, width], position: [y, x] }));
  return new Klotski().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] });
}

function solveWithSlidingPuzzleSolver({ start }: Puzzle): unknown {
  const tilesOf = (board: Board): (number | string)[] => board.map((tile) => tile || "");
  return new Solver(new Grid(tilesOf(start), start.indexOf(0), tilesOf(orderedGoal(3)))).solve();
}

/** Each side's median round, in ms a board. Rounds alternate, so that a busy spell falls on both sides. */
function compare(
  title: string,
  puzzles: Puzzle[],
  rivalName: string,
  rival: typeof solveWithKlotski,
  rounds = ROUNDS,
): void {
  const repeats = Math.ceil(100 / puzzles.length);
  const times = Array.from({ length: rounds }, () => [
    elapsedMs(() => {
      for (const puzzle of puzzles) assert.ok(rival(puzzle));
    }),
    elapsedMs(() => {
      for (let repeat = 0; repeat < repeats; repeat++)
        for (const puzzle of puzzles) assert.equal(solve(puzzle).outcome, "solved");
    }) / repeats,
  ]);
  const [theirs, ours] = [0, 1].map(
    (side) => times.map((round) => round[side] / puzzles.length).sort((a, b) => a - b)[rounds >> 1],
  );
  console.log(`| ${title} | \`${rivalName}\` | ${figure(theirs)} | ${figure(ours)} | ${figure(theirs / ours)} |`);
  if (theirs / ours >= TARGET_RATIO) return;
  console.error(`${title}: the target is ${TARGET_RATIO} times as fast as ${rivalName}.`);
  process.exitCode = 1;
}

function measureFifteen(): void {
  const bytesBefore = process.memoryUsage().arrayBuffers;
  let peakBytes = 0;
  const watchMemory = (): boolean => {
    peakBytes = Math.max(peakBytes, process.memoryUsage().arrayBuffers - bytesBefore);
    return false;
  };
  const buildMs = (blanks: number[]): number =>
    elapsedMs(() => {
      for (const blank of blanks) for (const { library } of TIERS) library.patternsFor(blank, watchMemory);
    });
  const cornerMs = buildMs([0]);
  const peakMegabytes = peakBytes / 1e6;
  const elsewhereMs = buildMs(KORF_GOAL);
  const times = readPuzzleTable(dataFolder, "korf100.tsv").map(([, tiles, optimal]) =>
    elapsedMs(() => {
      const solution = solve({ kind: "tiles", start: parseTiles(tiles), goal: KORF_GOAL });
      assert.equal(solution.outcome === "solved" && solution.length, Number(optimal));
    }),
  );
  console.log("| Fifteen-puzzle | |\n| --- | ---: |");
  console.log(`| Korf's 100, mean | ${figure(times.reduce((sum, ms) => sum + ms) / times.length)} ms |`);
  console.log(`| Korf's 100, slowest | ${figure(Math.max(...times))} ms |`);
  console.log(`| Tables of all three sizes, blank in a corner | ${figure(cornerMs)} ms |`);
  console.log(`| Most memory while building them | ${figure(peakMegabytes)} MB |`);
  console.log(`| Further tables for every other goal | ${figure(elsewhereMs)} ms |`);
}

console.log(`\n${cpus()[0].model}, ${cpus().length} cores, Node ${process.versions.node}\n`);
if (existsSync(dataFolder)) measureFifteen();
else console.log(`The fifteen-puzzle is skipped: it needs puzzles/korf100.tsv in ${dataFolder}.`);

const layouts = CLASSIC_LAYOUTS.map(({ board }): Puzzle => ({ kind: "huarong", start: board })).filter(
  (puzzle) => solve(puzzle).outcome === "solved",
);
console.log("\n| Boards | Rival | Its ms | Our ms | Ratio |\n| --- | --- | ---: | ---: | ---: |");
compare("横刀立马", layouts.slice(0, 1), "klotski", solveWithKlotski);
compare(`The ${layouts.length} solvable classics`, layouts, "klotski", solveWithKlotski, 1);
for (const text of ["867254301", "647850321"]) {
  const puzzle: Puzzle = { kind: "tiles", start: parseTiles(text), goal: orderedGoal(3) };
  compare(text, [puzzle], "sliding-puzzle-solver", solveWithSlidingPuzzleSolver);
}
