import { signal } from "@preact/signals";
import type { Projection } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import { type Display, zoomAt, zoomRangeOf } from "./zoom.ts";

export interface Rectangle extends Point {
  width: number;
  height: number;
}

const GLIDE_MS = 110;

/** Relative to the usual zoom, so that it means the same in the next map and in a resized window. */
let zoomFactor = 1;

/** A one-screen map in a 16:9 window overflows by this much. It loses a sliver of each edge rather than scroll. */
const NEAR_FIT_PIXELS = 24;

/** The interface spans the top and the bottom of an upright window. The map's edges can be brought out from under it. */
const UPRIGHT_BAR_SHARE = 0.25;

/** The first device pixel shown along one axis. A map that fits the display is centred in it. */
function firstPixel(centrePixel: number, displaySize: number, mapPixels: number, zoom: number): number {
  const [centre, mapSize] = [centrePixel * zoom, mapPixels * zoom];
  if (mapSize <= displaySize + NEAR_FIT_PIXELS * zoom) return Math.round((mapSize - displaySize) / 2);
  return Math.max(0, Math.min(Math.floor(mapSize - displaySize), Math.round(centre) - (displaySize >> 1)));
}

/** Decides what is in view. It sits on the hero unless it has been sent elsewhere, and always on a device pixel. */
export class Camera {
  /** In map pixels, as are `view` and the points taken and given below. */
  readonly pannedTo = signal<Point | undefined>(undefined);
  view: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  display: Display = { width: 1, height: 1, pixelRatio: 1 };
  zoom = 1;
  map: Pick<Projection, "pixelWidth" | "pixelHeight">;
  /** From the point of interest to the centre of the view. It melts away, which makes the camera glide. */
  private lag: Point = { x: 0, y: 0 };
  private wasPannedTo: Point | undefined;

  constructor(map: Pick<Projection, "pixelWidth" | "pixelHeight">) {
    this.map = map;
  }

  get centre(): Point {
    const { x, y, width, height } = this.view;
    return { x: x + width / 2, y: y + height / 2 };
  }

  returnToHero(): void {
    this.pannedTo.value = undefined;
  }

  zoomTo(wanted: number): void {
    const range = zoomRangeOf(this.display);
    this.zoom = zoomAt(range, wanted / range.usual);
    zoomFactor = this.zoom / range.usual;
  }

  /** An infinite `elapsedMs` ends any glide. */
  update(display: Display, hero: Point, elapsedMs: number): void {
    const pannedTo = this.pannedTo.peek();
    const interest = pannedTo ?? hero;
    if (pannedTo !== this.wasPannedTo) this.lag = { x: this.centre.x - interest.x, y: this.centre.y - interest.y };
    this.wasPannedTo = pannedTo;
    const kept = Math.hypot(this.lag.x, this.lag.y) < 0.5 ? 0 : Math.exp(-elapsedMs / GLIDE_MS);
    this.lag = { x: this.lag.x * kept, y: this.lag.y * kept };

    const zoom = zoomAt(zoomRangeOf(display), zoomFactor);
    this.display = display;
    this.zoom = zoom;
    const bar = display.height > display.width ? Math.round(UPRIGHT_BAR_SHARE * display.height) : 0;
    this.view = {
      x: firstPixel(interest.x + this.lag.x, display.width, this.map.pixelWidth, zoom) / zoom,
      y: (firstPixel(interest.y + this.lag.y, display.height - 2 * bar, this.map.pixelHeight, zoom) - bar) / zoom,
      width: display.width / zoom,
      height: display.height / zoom,
    };
  }

  /** The map pixel under a point of the window, given in CSS pixels. */
  pixelUnder({ x, y }: Point): Point {
    const scale = this.display.pixelRatio / this.zoom;
    return { x: this.view.x + x * scale, y: this.view.y + y * scale };
  }

  inWindow({ x, y }: Point): Point {
    const scale = this.zoom / this.display.pixelRatio;
    return { x: (x - this.view.x) * scale, y: (y - this.view.y) * scale };
  }

  sees({ x, y }: Point, marginPixels: number): boolean {
    const { view } = this;
    const isAcross = x > view.x - marginPixels && x < view.x + view.width + marginPixels;
    return isAcross && y > view.y - marginPixels && y < view.y + view.height + marginPixels;
  }
}
