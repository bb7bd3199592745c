import type { Projection } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type { Camera } from "../camera/camera.ts";
import { cssColor, PALETTE } from "../palette.ts";
import { CANVAS_FONT } from "../stage/canvas.ts";

/** Draws over the scene. Places are in cells, and sizes in CSS pixels. */
export class Chalk {
  private readonly context: CanvasRenderingContext2D;
  private readonly camera: Camera;
  private readonly projection: Projection;

  constructor(context: CanvasRenderingContext2D, camera: Camera, projection: Projection) {
    this.context = context;
    this.camera = camera;
    this.projection = projection;
  }

  /** The side of a cell on screen. */
  get cellSize(): number {
    const [from, to] = [0, 1].map((y) => this.onScreen({ x: 0, y }));
    return Math.hypot(to.x - from.x, to.y - from.y);
  }

  /** The first and last cells of the rectangle of cells that covers the view. */
  get cellsInView(): [Point, Point] {
    const { x, y, width, height } = this.camera.view;
    const { toPoint, gridWidth, gridHeight } = this.projection;
    const corners = [x, x + width].flatMap((left) => [y, y + height].map((top) => toPoint({ x: left, y: top })));
    const xs = corners.map((corner) => Math.round(corner.x));
    const ys = corners.map((corner) => Math.round(corner.y));
    return [
      { x: Math.max(0, Math.min(...xs)), y: Math.max(0, Math.min(...ys)) },
      { x: Math.min(gridWidth - 1, Math.max(...xs)), y: Math.min(gridHeight - 1, Math.max(...ys)) },
    ];
  }

  sees(point: Point): boolean {
    return this.camera.sees(this.projection.toPixel(point), 32);
  }

  wipe(): void {
    const { context } = this;
    const { width, height, pixelRatio } = this.camera.display;
    if (context.canvas.width !== width || context.canvas.height !== height) {
      Object.assign(context.canvas, { width, height });
    }
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    context.clearRect(0, 0, width, height);
    Object.assign(context, { lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  }

  /** Each block is `run` cells of a row, shrunk by `inset` cells on every side. */
  blocks(blocks: Iterable<Point & { run?: number }>, fill: string, inset = 0): void {
    const { context } = this;
    const [origin, across, down] = [
      this.onScreen({ x: 0, y: 0 }),
      this.onScreen({ x: 1, y: 0 }),
      this.onScreen({ x: 0, y: 1 }),
    ];
    context.save();
    context.transform(
      across.x - origin.x,
      across.y - origin.y,
      down.x - origin.x,
      down.y - origin.y,
      origin.x,
      origin.y,
    );
    context.fillStyle = fill;
    for (const { x, y, run = 1 } of blocks)
      context.fillRect(x - 0.5 + inset, y - 0.5 + inset, run - 2 * inset, 1 - 2 * inset);
    context.restore();
  }

  lines(lines: Point[][], stroke: string, lineWidth: number, dashes: number[] = []): void {
    const { context } = this;
    context.beginPath();
    for (const line of lines) {
      for (const [index, { x, y }] of line.map((point) => this.onScreen(point)).entries()) {
        if (index === 0) context.moveTo(x, y);
        else context.lineTo(x, y);
      }
    }
    context.setLineDash(dashes);
    Object.assign(context, { strokeStyle: stroke, lineWidth }).stroke();
  }

  dots(points: Point[], color: number, radius: number): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points.filter((point) => this.sees(point)).map((point) => this.onScreen(point))) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
    }
    context.setLineDash([]);
    Object.assign(context, { strokeStyle: cssColor(PALETTE.ink), lineWidth: 3, fillStyle: cssColor(color) });
    context.stroke();
    context.fill();
  }

  /** `shift` is in cell sizes, along the screen's own axes. */
  figures(figures: { at: Point; text: string }[], shift: Point, size: number, color: number): void {
    const { context, cellSize } = this;
    Object.assign(context, { font: `600 ${size}px ${CANVAS_FONT}`, fillStyle: cssColor(color) });
    for (const { at, text } of figures) {
      const { x, y } = this.onScreen(at);
      context.fillText(text, x + shift.x * cellSize, y + shift.y * cellSize);
    }
  }

  private onScreen(point: Point): Point {
    return this.camera.inWindow(this.projection.toPixel(point));
  }
}
