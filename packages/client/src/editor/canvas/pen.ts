import { type Box, grown, type Matrix, overlaps, type Projection } from "@surefoot/maps";
import { boxBetween, boxOutline, type Outline, pixelBounds } from "@surefoot/maps/editing";
import { cellOf, type Point } from "@surefoot/nav";
import { createCanvasContext } from "../../stage/canvas.ts";

export type Rgba = readonly [red: number, green: number, blue: number, alpha: number];

const EDGE_COLOR = "rgba(16, 20, 28, 0.85)";
/** From far away, only so many cells along a side of the view are looked at. */
const MOST_SAMPLES_ACROSS = 400;
const LABEL_REACH = 80;
const LABEL_FONT = "600 12px system-ui, sans-serif";

/** A line that shows on any ground. */
export function strokeOutlined(context: CanvasRenderingContext2D, color: string, width: number): void {
  context.lineJoin = "round";
  for (const [strokeStyle, lineWidth] of [
    [EDGE_COLOR, width + 2],
    [color, width],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke();
  }
}

const scratch = createCanvasContext(1, 1, { willReadFrequently: true });

/** Draws over the map for one frame. Places are in cells, and the sizes of lines and letters in CSS pixels. */
export class Pen {
  readonly context: CanvasRenderingContext2D;
  /** The cells that may be in view. */
  readonly cells: Box;
  /** The CSS pixels between two neighbouring lines of the grid, roughly. */
  readonly cellSize: number;
  readonly #projection: Projection;
  readonly #view: Box;
  readonly #zoom: number;

  constructor(context: CanvasRenderingContext2D, projection: Projection, view: Box, zoom: number) {
    this.context = context;
    this.#projection = projection;
    this.#view = view;
    this.#zoom = zoom;
    const corners = boxOutline(view).points.map((pixel) => cellOf(projection.toPoint(pixel)));
    const [columns, rows] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    this.cells = boxBetween(
      { x: Math.max(0, Math.min(...columns)), y: Math.max(0, Math.min(...rows)) },
      {
        x: Math.min(projection.gridWidth - 1, Math.max(...columns)),
        y: Math.min(projection.gridHeight - 1, Math.max(...rows)),
      },
    );
    this.cellSize = this.screenOf({ x: 1, y: 1 }).y - this.screenOf({ x: 0, y: 0 }).y;
  }

  screenOf(point: Point): Point {
    const { x, y } = this.#projection.toPixel(point);
    return { x: (x - this.#view.x) * this.#zoom, y: (y - this.#view.y) * this.#zoom };
  }

  sees(points: Point[]): boolean {
    return overlaps(grown(pixelBounds(this.#projection, points), LABEL_REACH / this.#zoom), this.#view);
  }

  /** Adds to the current path. */
  trace({ points, closed }: Outline): void {
    for (const [index, point] of points.entries()) {
      const { x, y } = this.screenOf(point);
      if (index === 0) this.context.moveTo(x, y);
      else this.context.lineTo(x, y);
    }
    if (closed) this.context.closePath();
  }

  line(outline: Outline, color: string, width = 2): void {
    this.context.beginPath();
    this.trace(outline);
    strokeOutlined(this.context, color, width);
  }

  dot(point: Point, color: string, radius: number): void {
    const { x, y } = this.screenOf(point);
    const { context } = this;
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    strokeOutlined(context, "white", 2);
    context.fillStyle = color;
    context.fill();
  }

  /** Centred on the point, with its longer side this long. */
  badge(image: HTMLImageElement, point: Point, size: number): void {
    const { x, y } = this.screenOf(point);
    const scale = size / Math.max(image.naturalWidth, image.naturalHeight);
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    this.context.drawImage(image, x - width / 2, y - height / 2, width, height);
  }

  /** Centred on the point, and `rise` above it. */
  write(text: string, point: Point, rise: number): void {
    const { x, y } = this.screenOf(point);
    const { context } = this;
    Object.assign(context, { font: LABEL_FONT, textAlign: "center", textBaseline: "middle", lineWidth: 3 });
    Object.assign(context, { strokeStyle: EDGE_COLOR, fillStyle: "white" });
    context.strokeText(text, x, y - rise);
    context.fillText(text, x, y - rise);
  }

  /** Colours the cells in view that are wanted. */
  shade(isWanted: (x: number, y: number) => boolean, color: Rgba): void {
    const { x: left, y: top } = this.cells;
    const stride = Math.ceil(Math.max(this.cells.width, this.cells.height) / MOST_SAMPLES_ACROSS);
    const image = new ImageData(Math.ceil(this.cells.width / stride), Math.ceil(this.cells.height / stride));
    const { width, height } = image;
    const pixels = new Uint32Array(image.data.buffer);
    const [packed] = new Uint32Array(Uint8Array.from(color).buffer);
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) if (isWanted(left + x * stride, top + y * stride)) pixels[y * width + x] = packed;
    }
    const at = (x: number, y: number): Point => this.#projection.toPixel({ x: left - 0.5 + x, y: top - 0.5 + y });
    const [corner, east, south] = [at(0, 0), at(stride, 0), at(0, stride)];
    this.picture(
      image,
      [east.x - corner.x, east.y - corner.y, south.x - corner.x, south.y - corner.y, corner.x, corner.y],
      1,
    );
  }

  /** The matrix takes the picture's pixels to the map's. */
  picture(image: ImageData, matrix: Matrix, opacity: number): void {
    Object.assign(scratch.canvas, { width: image.width, height: image.height });
    scratch.putImageData(image, 0, 0);
    this.inMapPixels((context) => {
      context.transform(...matrix);
      Object.assign(context, { imageSmoothingEnabled: false, globalAlpha: opacity });
      context.drawImage(scratch.canvas, 0, 0);
    });
  }

  inMapPixels(draw: (context: CanvasRenderingContext2D) => void): void {
    const { context } = this;
    context.save();
    context.scale(this.#zoom, this.#zoom);
    context.translate(-this.#view.x, -this.#view.y);
    draw(context);
    context.restore();
  }
}
