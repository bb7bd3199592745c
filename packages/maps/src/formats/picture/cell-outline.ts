import type { Point } from "@surefoot/nav";

const SIDES = [
  { neighbour: [0, -1], from: [0, 0], to: [1, 0] },
  { neighbour: [1, 0], from: [1, 0], to: [1, 1] },
  { neighbour: [0, 1], from: [1, 1], to: [0, 1] },
  { neighbour: [-1, 0], from: [0, 1], to: [0, 0] },
];

const keyOf = (x: number, y: number): number => y * 0x1_0000 + x;

/**
 * One polygon, in cell corners, that holds exactly these cells by the even-odd rule. Holes and separate parts are
 * joined to the first corner by a line that is walked there and back, which encloses nothing.
 */
export function cellOutline(cells: Point[]): Point[] {
  const inside = new Set(cells.map(({ x, y }) => keyOf(x, y)));
  const edges = cells.flatMap(({ x, y }) =>
    SIDES.filter(({ neighbour }) => !inside.has(keyOf(x + neighbour[0], y + neighbour[1]))).map(({ from, to }) => ({
      from: { x: x + from[0], y: y + from[1] },
      to: { x: x + to[0], y: y + to[1] },
    })),
  );
  const leaving = Map.groupBy(edges, ({ from }) => keyOf(from.x, from.y));
  const outline: Point[] = [];
  for (const { from: start } of edges) {
    const loop = [start];
    for (
      let edge = leaving.get(keyOf(start.x, start.y))?.pop();
      edge;
      edge = leaving.get(keyOf(edge.to.x, edge.to.y))?.pop()
    ) {
      const before = loop.at(-2);
      const isStraightOn = before && (before.x === edge.to.x || before.y === edge.to.y);
      loop[isStraightOn ? loop.length - 1 : loop.length] = edge.to;
    }
    if (loop.length === 1) continue;
    for (const corner of outline.length > 0 ? [...loop, outline[0]] : loop) outline.push(corner);
  }
  return outline.slice(0, -1);
}
