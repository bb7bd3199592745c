import type { Box } from "@surefoot/maps";
import type { MapEditor } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";

const NEAREST_ZOOM = 16;
const SMALL_STEP = 0.15;
const LEAST_SNAPPED_PIXELS = 3;
/** The share of the window that a whole map takes when it is fitted. */
const FITTED_SHARE = 0.94;

export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** Which part of the map an element shows. */
export class Camera {
  /** CSS pixels for each of the map's. */
  zoom = 1;
  /** What small steps of a pinch have added up to, of which `zoom` is the nearest that leaves no seams. */
  #wantedZoom = 1;
  #centre: Point = { x: 0, y: 0 };
  #size = { width: 1, height: 1 };
  readonly #element: HTMLElement;
  readonly #editor: MapEditor;
  readonly #onMove: () => void;

  constructor(element: HTMLElement, editor: MapEditor, onMove: () => void) {
    this.#element = element;
    this.#editor = editor;
    this.#onMove = onMove;
  }

  /** In map pixels. */
  get view(): Box {
    const [width, height] = [this.#size.width / this.zoom, this.#size.height / this.zoom];
    return { x: this.#centre.x - width / 2, y: this.#centre.y - height / 2, width, height };
  }

  /** Call when the element has a new size. */
  measure(): void {
    this.#size = { width: Math.max(1, this.#element.clientWidth), height: Math.max(1, this.#element.clientHeight) };
    this.#onMove();
  }

  /** What is under `about`, or else in the middle, stays where it is. */
  zoomBy(factor: number, about?: ClientPoint): void {
    const fixed = about ? this.#pixelAt(about) : this.#centre;
    const former = this.zoom;
    const wanted = (Math.abs(factor - 1) < SMALL_STEP ? this.#wantedZoom : former) * factor;
    this.#zoomTo(Math.max(Math.min(1, this.#fittingZoom / 2), wanted), Math.round);
    const share = former / this.zoom;
    this.lookAt({ x: fixed.x + (this.#centre.x - fixed.x) * share, y: fixed.y + (this.#centre.y - fixed.y) * share });
  }

  /** Moves the view by CSS pixels, so the map goes the other way. */
  panBy(x: number, y: number): void {
    this.lookAt({ x: this.#centre.x + x / this.zoom, y: this.#centre.y + y / this.zoom });
  }

  centreOn(cell: Point): void {
    this.lookAt(this.#editor.projection.toPixel(cell));
  }

  /** The middle of the view never leaves the map's bounds. */
  lookAt({ x, y }: Point): void {
    const { pixelWidth, pixelHeight } = this.#editor.projection;
    this.#centre = { x: Math.max(0, Math.min(pixelWidth, x)), y: Math.max(0, Math.min(pixelHeight, y)) };
    this.#onMove();
  }

  fit(): void {
    const { pixelWidth, pixelHeight } = this.#editor.projection;
    this.#zoomTo(this.#fittingZoom, Math.floor);
    this.lookAt({ x: pixelWidth / 2, y: pixelHeight / 2 });
  }

  /** In cells, with fractions. */
  pointAt(client: ClientPoint): Point {
    return this.#editor.projection.toPoint(this.#pixelAt(client));
  }

  clientOf(cell: Point): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    const { x, y } = this.#editor.projection.toPixel(cell);
    const { view, zoom } = this;
    return { x: left + (x - view.x) * zoom, y: top + (y - view.y) * zoom };
  }

  /** Tiles join without seams only where each begins on a whole pixel of the screen. */
  #zoomTo(wanted: number, round: (pixels: number) => number): void {
    const { tilewidth, tileheight, orientation } = this.#editor.document;
    const pitch = (devicePixelRatio * Math.min(tilewidth, tileheight)) / (orientation === "orthogonal" ? 1 : 2);
    this.#wantedZoom = Math.min(NEAREST_ZOOM, wanted);
    const pixels = this.#wantedZoom * pitch;
    this.zoom = pixels < LEAST_SNAPPED_PIXELS ? this.#wantedZoom : round(pixels) / pitch;
  }

  get #fittingZoom(): number {
    const { pixelWidth, pixelHeight } = this.#editor.projection;
    return FITTED_SHARE * Math.min(this.#size.width / pixelWidth, this.#size.height / pixelHeight);
  }

  #pixelAt({ clientX, clientY }: ClientPoint): Point {
    const { left, top } = this.#element.getBoundingClientRect();
    const { view, zoom } = this;
    return { x: view.x + (clientX - left) / zoom, y: view.y + (clientY - top) / zoom };
  }
}
