import type { Box } from "@surefoot/maps";
import { Overview, type SceneState } from "@surefoot/maps/editing";
import type { Point } from "@surefoot/nav";
import { createCanvasContext } from "../../stage/canvas.ts";
import { imageDataOf } from "./image-data.ts";

/** Short enough for a stroke to be answered in the same frame. */
const SLICE_MS = 3;

/** The whole map as one picture, painted between frames. It is the minimap, and the map itself from far away. */
export class FarView {
  readonly #context = createCanvasContext(1, 1);
  readonly #onPainted: () => void;
  #overview = new Overview(1, 1);
  #mapSize = "";
  #timer: number | undefined;

  constructor(onPainted: () => void) {
    this.#onPainted = onPainted;
  }

  follow(state: SceneState<unknown>, changed: Box[], focus: Point): void {
    const { pixelWidth, pixelHeight } = state.chunks.content.projection;
    if (this.#mapSize !== `${pixelWidth} ${pixelHeight}`) {
      this.#mapSize = `${pixelWidth} ${pixelHeight}`;
      this.#overview = new Overview(pixelWidth, pixelHeight);
      Object.assign(this.#context.canvas, { width: this.#overview.width, height: this.#overview.height });
    }
    this.#overview.spoil(changed, focus);
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#paintSlice(state));
  }

  /** The context must be in map pixels. */
  drawOn(context: CanvasRenderingContext2D): void {
    const { width, height, step } = this.#overview;
    context.drawImage(this.#context.canvas, 0, 0, width * step, height * step);
  }

  destroy(): void {
    clearTimeout(this.#timer);
  }

  #paintSlice(state: SceneState<unknown>): void {
    const endMs = performance.now() + SLICE_MS;
    do {
      const block = this.#overview.paintNext(state.chunks);
      if (!block) break;
      this.#context.putImageData(imageDataOf(block.picture), block.at.x, block.at.y);
    } while (performance.now() < endMs);
    this.#onPainted();
    if (performance.now() >= endMs) this.#timer = window.setTimeout(() => this.#paintSlice(state));
  }
}
