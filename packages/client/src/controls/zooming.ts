import { distance, type Point } from "@surefoot/nav";
import type { Camera } from "../camera/camera.ts";

/** One notch of a mouse wheel is a step. A touchpad's many small events add up to one. */
const WHEEL_STEP_PIXELS = 50;
const WHEEL_REST_MS = 90;

/** The wheel and the pinch. */
export class Zooming {
  /** True from when a second finger lands until the last is lifted. */
  isPinching = false;
  private readonly camera: Camera;
  private readonly fingers = new Map<number, Point>();
  private zoomPerSpread = 0;
  private wheelPixels = 0;
  private steppedAtMs = -Infinity;

  constructor(canvas: HTMLCanvasElement, camera: Camera, signal: AbortSignal) {
    this.camera = camera;
    canvas.addEventListener("wheel", (event) => this.turn(event), { signal, passive: false });
    canvas.addEventListener("pointerdown", (event) => this.land(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.spread(event), { signal });
    for (const type of ["pointerup", "pointercancel"] as const) {
      canvas.addEventListener(type, ({ pointerId }) => this.fingers.delete(pointerId), { signal });
    }
  }

  private turn(event: WheelEvent): void {
    event.preventDefault();
    const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    // A touchpad's pinch comes as small turns of the wheel with Ctrl held.
    this.wheelPixels += event.deltaY * (isInPixels ? 1 : WHEEL_STEP_PIXELS) * (event.ctrlKey ? 4 : 1);
    if (Math.abs(this.wheelPixels) < WHEEL_STEP_PIXELS || event.timeStamp - this.steppedAtMs < WHEEL_REST_MS) return;
    this.camera.zoomTo(this.camera.zoom - Math.sign(event.deltaY));
    this.wheelPixels = 0;
    this.steppedAtMs = event.timeStamp;
  }

  private get spreadPixels(): number {
    const [one, other] = this.fingers.values();
    return Math.max(1, distance(one, other));
  }

  private land({ pointerId, clientX, clientY }: PointerEvent): void {
    this.fingers.set(pointerId, { x: clientX, y: clientY });
    this.isPinching = this.fingers.size > 1;
    if (this.isPinching) this.zoomPerSpread = this.camera.zoom / this.spreadPixels;
  }

  private spread({ pointerId, clientX, clientY }: PointerEvent): void {
    if (!this.fingers.has(pointerId)) return;
    this.fingers.set(pointerId, { x: clientX, y: clientY });
    if (this.fingers.size > 1) this.camera.zoomTo(this.zoomPerSpread * this.spreadPixels);
  }
}
