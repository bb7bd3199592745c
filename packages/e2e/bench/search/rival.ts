import { isBlocked, type Navigator, routeLength } from "@surefoot/nav";
import pathfinding from "pathfinding";
import type { Query } from "./queries.ts";

interface RivalTime {
  finder: string;
  micros: number;
}

const OPTIONS = {
  diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: pathfinding.Heuristic.octile,
};
const FINDERS = { "A*": new pathfinding.AStarFinder(OPTIONS), JPS: pathfinding.JumpPointFinder(OPTIONS) };

/** Times both of npm `pathfinding`'s optimal finders and gives the faster. Throws if a length differs from ours. */
export function timeRival(navigator: Navigator, queries: Query[]): RivalTime {
  const { width, height } = navigator.grid;
  const grid = new pathfinding.Grid(width, height);
  const nodes = Array.from({ length: width * height }, (_, index) =>
    grid.getNodeAt(index % width, Math.floor(index / width)),
  );
  for (const node of nodes) node.walkable = !isBlocked(navigator.grid, node.x, node.y);

  const times = Object.entries(FINDERS).map(([name, finder]) => {
    let totalMicros = 0;
    for (const { from, to } of queries) {
      // Processor time, so that a busy machine cannot slow the rival down and flatter the ratio.
      const start = process.threadCpuUsage();
      const path = finder.findPath(from.x, from.y, to.x, to.y, grid);
      const { user, system } = process.threadCpuUsage(start);
      totalMicros += user + system;
      // Resetting in place is kinder than the documented `grid.clone()`, whose garbage would be collected mid-search.
      for (const node of nodes as SearchedNode[]) {
        if (node.opened) Object.assign(node, { opened: false, closed: false, h: 0, parent: undefined });
      }
      const theirs = routeLength(path.map(([x, y]) => ({ x, y })));
      const ours = navigator.search(from, to)?.cost ?? 0;
      if (Math.abs(theirs - ours) > 1e-6)
        throw new Error(`${JSON.stringify([from, to])}: ${name} ${theirs}, ours ${ours}`);
    }
    return { finder: name, micros: totalMicros / queries.length };
  });
  return times.reduce((best, time) => (time.micros < best.micros ? time : best));
}

type SearchedNode = pathfinding.Node & { opened?: boolean };
