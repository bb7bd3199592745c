import { setBlocked } from "@surefoot/nav";
import type { Spot } from "./areas.ts";
import type { Site } from "./site.ts";

interface Maze {
  /** The gap in the southern hedge, which is the only one. */
  entrance: Spot;
  /** The middle of the court at the heart. */
  heart: Spot;
  corners: [Spot, Spot];
}

const STEPS: readonly Spot[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** Grows hedges round `heart`, with paths one cell wide. Both reaches, from the heart to the outer hedge, are odd. */
export function growMaze(site: Site, heart: Spot, reachX: number, reachY: number): Maze {
  const setHedge = (east: number, south: number, is: boolean): void =>
    setBlocked(site.hedges, heart[0] + east, heart[1] + south, is);
  const isCourt = (east: number, south: number): boolean => Math.abs(east) <= 2 && Math.abs(south) <= 2;
  for (let south = -reachY; south <= reachY; south++) {
    for (let east = -reachX; east <= reachX; east++) setHedge(east, south, !isCourt(east, south));
  }

  const visited = new Set<string>();
  const dig = (east: number, south: number): void => {
    visited.add(`${east},${south}`);
    setHedge(east, south, false);
    const ways = STEPS.map((step) => ({ step, order: site.dice.between(0, 1) })).sort((a, b) => a.order - b.order);
    for (const { step } of ways) {
      const [x, y] = [east + 2 * step[0], south + 2 * step[1]];
      if (Math.abs(x) > reachX || Math.abs(y) > reachY || isCourt(x, y) || visited.has(`${x},${y}`)) continue;
      setHedge(east + step[0], south + step[1], false);
      dig(x, y);
    }
  };
  dig(0, reachY - 1);
  setHedge(0, reachY, false);
  setHedge(3, 0, false);
  return {
    entrance: [heart[0], heart[1] + reachY],
    heart,
    corners: [
      [heart[0] - reachX, heart[1] - reachY],
      [heart[0] + reachX, heart[1] + reachY],
    ],
  };
}
