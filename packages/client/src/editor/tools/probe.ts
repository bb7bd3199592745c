import { probeRoute } from "@surefoot/maps/editing";
import { cellOf, distance, type Point } from "@surefoot/nav";
import { say } from "../text/say.ts";
import type { Bench } from "../workbench/bench.ts";
import type { Gesture } from "./tool.ts";

/** The start of a probe that waits for its second click. */
const starts = new WeakMap<Bench, Point>();

/** From one click to the next, or along a drag. */
export function probe(bench: Bench, point: Point): Gesture {
  const from = starts.get(bench) ?? cellOf(point);
  starts.delete(bench);
  return {
    drag: (to) => bench.canvas.show({ route: [from, cellOf(to)] }),
    release(to): void {
      if (distance(from, cellOf(to)) === 0) {
        starts.set(bench, from);
        bench.canvas.show({ route: [from] });
        bench.remark.value = say("probe.second");
        return;
      }
      const { outcome, points, lengthCells } = probeRoute(bench.editor, from, cellOf(to));
      bench.canvas.show({ route: points });
      bench.remark.value = say(`probe.${outcome}`, { cells: lengthCells.toFixed(1) });
    },
  };
}

export function forgetProbe(bench: Bench): void {
  starts.delete(bench);
  bench.canvas.show({ route: undefined });
}
