import { type Grid, isBlocked, type Point } from "@surefoot/nav";
import { cssColor, PALETTE } from "../palette.ts";
import type { Chalk } from "./chalk.ts";
import type { LastSearch } from "./last-search.ts";

/** In CSS pixels, the smallest cells that have room for f, and for g and h as well. */
const ROOM_FOR = { f: 20, all: 30 };

export function drawObstacles(chalk: Chalk, grid: Grid): void {
  const [first, last] = chalk.cellsInView;
  const runs: (Point & { run: number })[] = [];
  const rules: Point[][] = [];
  for (let y = first.y; y <= last.y; y++) {
    rules.push([first.x - 0.5, last.x + 0.5].map((x) => ({ x, y: y - 0.5 })));
    for (let x = first.x; x <= last.x; x++) {
      if (!isBlocked(grid, x, y)) continue;
      if (x > first.x && isBlocked(grid, x - 1, y)) runs[runs.length - 1].run++;
      else runs.push({ x, y, run: 1 });
    }
  }
  for (let x = first.x; x <= last.x; x++) rules.push([first.y - 0.5, last.y + 0.5].map((y) => ({ x: x - 0.5, y })));
  chalk.blocks(runs, cssColor(0x7a1020, 0.6));
  chalk.lines(rules, cssColor(PALETTE.ink, 0.25), 1);
}

export function drawRoute(chalk: Chalk, { gridPath, route }: LastSearch): void {
  chalk.lines([gridPath, route], cssColor(PALETTE.ink, 0.7), 5);
  chalk.lines([gridPath], cssColor(PALETTE.sky), 2.5, [7, 5]);
  chalk.lines([route], cssColor(PALETTE.gold), 2.5);
  chalk.dots(gridPath, PALETTE.sky, 2.5);
  chalk.dots(route, PALETTE.gold, 3.5);
}

/** Closed cells are dark and open ones light. The fast search's cells are the dots. */
export function drawReplay(chalk: Chalk, search: LastSearch): void {
  const replay = search.replay.value;
  const cells = [...replay.scoredCells()].filter((cell) => chalk.sees(cell));
  const { cellSize } = chalk;
  for (const isClosed of [true, false]) {
    const group = cells.filter((cell) => cell.isClosed === isClosed);
    const ink = isClosed ? PALETTE.paper : PALETTE.ink;
    const score = (name: "g" | "h" | "f", digits: number): { at: Point; text: string }[] =>
      group.map((at) => ({ at, text: at[name].toFixed(at[name] < 100 ? digits : 0) }));
    chalk.blocks(group, isClosed ? cssColor(0x2c3a6b, 0.72) : cssColor(PALETTE.paper, 0.82), 0.03);
    if (cellSize >= ROOM_FOR.all) {
      const digits = cellSize >= 2 * ROOM_FOR.all ? 1 : 0;
      chalk.figures(score("f", 1), { x: 0, y: -0.17 }, cellSize * 0.33, ink);
      chalk.figures(score("g", digits), { x: -0.24, y: 0.26 }, Math.min(13, cellSize * 0.28), ink);
      chalk.figures(score("h", digits), { x: 0.24, y: 0.26 }, Math.min(13, cellSize * 0.28), ink);
    } else if (cellSize >= ROOM_FOR.f) chalk.figures(score("f", 0), { x: 0, y: 0 }, cellSize * 0.48, ink);
  }
  const { current } = replay;
  if (current) {
    const corners = [0, 1, 3, 2, 0].map((n) => ({ x: current.x - 0.5 + (n & 1), y: current.y - 0.5 + (n >> 1) }));
    chalk.lines([corners], cssColor(PALETTE.gold), 3);
  }
  const atCorners = search.opened.map(({ x, y }) => ({ x: x + 0.42, y: y - 0.42 }));
  chalk.dots(atCorners, PALETTE.lacquer, Math.max(3, cellSize * 0.13));
}
