import type { Point } from "@surefoot/nav";
import type { Bench } from "../workbench/bench.ts";
import { brush } from "./brush.ts";
import { eraser } from "./eraser.ts";
import { fill } from "./fill.ts";
import { pan } from "./pan.ts";
import { patrol } from "./patrol.ts";
import { picker } from "./picker.ts";
import { probe } from "./probe.ts";
import { rectangle } from "./rectangle.ts";
import { select } from "./select.ts";
import type { Gesture, ToolName } from "./tool.ts";

type Press = (bench: Bench, point: Point, isShifted: boolean) => Gesture;

const TOOLS: Record<ToolName, Press> = { brush, rectangle, fill, eraser, picker, select, probe, pan, patrol };

/** The tool bar from the top, with each tool's key. */
export const TOOL_KEYS = [
  ["select", "V"],
  ["brush", "B"],
  ["rectangle", "R"],
  ["fill", "F"],
  ["eraser", "E"],
  ["picker", "I"],
  ["probe", "P"],
  ["pan", "H"],
] as const;

export function press(bench: Bench, tool: ToolName, point: Point, isShifted: boolean): void {
  bench.cancel();
  bench.gesture.value = TOOLS[tool](bench, point, isShifted);
}

export function moveCursor(bench: Bench, point: Point): void {
  bench.cursor.value = point;
  bench.gesture.value?.drag?.(point);
}

export function release(bench: Bench, point: Point): void {
  const gesture = bench.gesture.value;
  if (gesture) bench.edit(() => gesture.release?.(point));
}
