import type { Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import type { Gesture } from "./tool.ts";

/** The point that was pressed stays under the pointer. */
export function pan({ canvas: { camera } }: Bench, held: Point): Gesture {
  return {
    drag(point): void {
      const [from, to] = [camera.clientOf(held), camera.clientOf(point)];
      camera.panBy(from.x - to.x, from.y - to.y);
    },
  };
}
