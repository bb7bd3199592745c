import { effect } from "@preact/signals";
import { pictureOf } from "@surefoot/maps/editing";
import { cellOf } from "@surefoot/nav";
import { rememberedSignal } from "../../player/storage.ts";
import { brushArea } from "../tools/brush.ts";
import { forgetProbe } from "../tools/probe.ts";
import type { Bench } from "./bench.ts";

/** What may be laid over the map, each with its key. */
export const OVERLAYS = [
  ["grid", "G"],
  ["obstacles", "O"],
  ["markers", "M"],
  ["unreachable", "U"],
] as const;
type Overlay = (typeof OVERLAYS)[number][0];

export const shown = rememberedSignal<Record<Overlay, boolean>>("editorOverlays", {
  grid: false,
  obstacles: false,
  markers: true,
  unreachable: true,
});

export function toggleOverlay(overlay: Overlay): void {
  shown.value = { ...shown.value, [overlay]: !shown.value[overlay] };
}

/** Keeps the canvas showing what the bench holds. Gives the functions that stop it. */
export function showOverlays(bench: Bench): (() => void)[] {
  const { canvas, tool, page } = bench;
  return [
    effect(() => {
      // Nobody can paint what they cannot see.
      const { grid, obstacles, markers } = shown.value;
      const isMarking = page.value === "markers" || page.value === "creatures";
      // On a picture nothing else tells where a marker would be walled in.
      const isBlocking = page.value === "obstacles" || (isMarking && Boolean(pictureOf(bench.document)));
      canvas.show({ grid, obstacles: obstacles || isBlocking, markers: markers || isMarking });
    }),
    effect(() => {
      if (!bench.gesture.value) canvas.show({ selection: bench.selection.value });
    }),
    effect(() => {
      const { supply } = bench;
      const cell = bench.cursor.value && cellOf(bench.cursor.value);
      const isPlacing = cell && tool.value === "brush" && supply?.kind === "scenery";
      const corners = bench.patrol.value?.cells;
      canvas.show({
        brush: cell && !["pan", "select"].includes(tool.value) ? brushArea(bench, cell, cell) : undefined,
        ghost: isPlacing ? { gid: supply.gid, cell } : undefined,
        path: corners && cell ? [...corners, cell] : corners,
      });
    }),
    tool.subscribe(() => {
      forgetProbe(bench);
      bench.remark.value = undefined;
      bench.patrol.value = undefined;
    }),
  ];
}
