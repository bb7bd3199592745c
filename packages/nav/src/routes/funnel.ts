import { MAX_OFFSET, type Point } from "../point.ts";
import { extendPath } from "../steps.ts";
import type { Gate } from "./gates.ts";

/** The shortest route through the gates that keeps one lattice step away from their posts. */
export function threadGates(from: Point, gates: readonly Gate[], to: Point): Point[] {
  const route = [from];
  let first = 0;
  for (let end = 1; end < gates.length; end++) {
    const before = gates[end - 1];
    const after = gates[end];
    if (before.step === after.step) continue;
    // Turning back, the route must hug both corners of whatever stands between the two gates.
    const y = after.row + after.step * MAX_OFFSET;
    const rightward = before.left < after.left;
    threadOneWay(route, gates, first, end, { x: rightward ? before.right + MAX_OFFSET : before.left - MAX_OFFSET, y });
    extendPath(route, { x: rightward ? after.left - MAX_OFFSET : after.right + MAX_OFFSET, y });
    first = end;
  }
  threadOneWay(route, gates, first, gates.length, to);
  return route;
}

/**
 * Extends the route to `to` through gates that all lead the same way. It narrows the funnel of directions that pass
 * every gate so far; when a gate falls outside it, the route bends at the post on that side and starts again there.
 * Keeping clear of the posts makes a gate two lattice steps deep, so each has two lines to cross.
 */
function threadOneWay(route: Point[], gates: readonly Gate[], first: number, end: number, to: Point): void {
  const { x: toX, y: toY } = to;
  let line = 2 * first;
  while (line < 2 * end) {
    const { x: apexX, y: apexY } = route[route.length - 1];
    // Slopes are columns per row travelled. Equal ratios of lattice numbers divide to equal doubles.
    let leftSlope = Number.NEGATIVE_INFINITY;
    let rightSlope = Number.POSITIVE_INFINITY;
    let leftLine = line;
    let rightLine = line;
    for (; line <= 2 * end; line++) {
      const isLast = line === 2 * end;
      const gate = gates[Math.min(line >> 1, end - 1)];
      const rows = Math.abs((isLast ? toY : lineY(gate, line)) - apexY);
      const left = ((isLast ? toX : gate.left - MAX_OFFSET) - apexX) / rows;
      const right = ((isLast ? toX : gate.right + MAX_OFFSET) - apexX) / rows;
      if (left > rightSlope) {
        extendPath(route, { x: gates[rightLine >> 1].right + MAX_OFFSET, y: lineY(gates[rightLine >> 1], rightLine) });
        line = rightLine + 1;
        break;
      }
      if (right < leftSlope) {
        extendPath(route, { x: gates[leftLine >> 1].left - MAX_OFFSET, y: lineY(gates[leftLine >> 1], leftLine) });
        line = leftLine + 1;
        break;
      }
      // On the apex's own line a post gives an infinite slope, or NaN when it is the apex, which narrows nothing.
      if (left >= leftSlope) {
        leftSlope = left;
        leftLine = line;
      }
      if (right <= rightSlope) {
        rightSlope = right;
        rightLine = line;
      }
    }
  }
  extendPath(route, to);
}

function lineY({ row, step }: Gate, line: number): number {
  return row + step * (line & 1 ? 1 - MAX_OFFSET : MAX_OFFSET);
}
