import type { Point } from "@surefoot/nav";

export type ToolName = "brush" | "rectangle" | "fill" | "eraser" | "picker" | "select" | "probe" | "pan" | "patrol";

/** From a press to its release. All that it changes is one step of the history. Points are in cells. */
export interface Gesture {
  drag?(point: Point): void;
  release?(point: Point): void;
}
