import type { MapEditor } from "@surefoot/maps/editing";
import { createCanvasContext } from "../../stage/canvas.ts";
import type { Camera } from "./camera.ts";
import type { FarView } from "./far-view.ts";
import { strokeOutlined } from "./pen.ts";

const LONGER_SIDE = 320;
/** Shrinking the far view is too slow to do for every block of it that is painted. */
const REFRESH_MS = 250;

/** The whole map with the camera's view on it. Pressing or dragging moves the camera there. */
export class Minimap {
  readonly #context = createCanvasContext(1, 1);
  readonly #picture = createCanvasContext(1, 1);
  readonly #editor: MapEditor;
  readonly #camera: Camera;
  #timer: number | undefined;

  constructor(editor: MapEditor, camera: Camera) {
    this.#editor = editor;
    this.#camera = camera;
    const { canvas } = this;
    canvas.style.touchAction = "none";
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#steer(event);
    });
    canvas.addEventListener("pointermove", (event) => canvas.hasPointerCapture(event.pointerId) && this.#steer(event));
  }

  get canvas(): HTMLCanvasElement {
    return this.#context.canvas;
  }

  refreshSoon(far: FarView): void {
    this.#timer ??= window.setTimeout(() => {
      this.#timer = undefined;
      const { pixelWidth, pixelHeight } = this.#editor.projection;
      const scale = this.#scale;
      const size = { width: Math.ceil(pixelWidth * scale), height: Math.ceil(pixelHeight * scale) };
      for (const { canvas } of [this.#picture, this.#context]) Object.assign(canvas, size);
      this.#picture.scale(scale, scale);
      this.#picture.imageSmoothingQuality = "medium";
      far.drawOn(this.#picture);
      this.draw();
    }, REFRESH_MS);
  }

  draw(): void {
    const context = this.#context;
    const { x, y, width, height } = this.#camera.view;
    const scale = this.#scale;
    context.reset();
    context.drawImage(this.#picture.canvas, 0, 0);
    context.rect(x * scale, y * scale, width * scale, height * scale);
    strokeOutlined(context, "white", 2);
  }

  destroy(): void {
    clearTimeout(this.#timer);
    this.canvas.remove();
  }

  get #scale(): number {
    const { pixelWidth, pixelHeight } = this.#editor.projection;
    return LONGER_SIDE / Math.max(pixelWidth, pixelHeight);
  }

  #steer({ clientX, clientY }: PointerEvent): void {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { pixelWidth, pixelHeight } = this.#editor.projection;
    this.#camera.lookAt({ x: ((clientX - left) / width) * pixelWidth, y: ((clientY - top) / height) * pixelHeight });
  }
}
