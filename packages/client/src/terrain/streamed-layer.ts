import { type Box, contains, forEachPlacement, grown, needsOf, type SpriteLayer } from "@surefoot/maps";
import { frameAt } from "./animation.ts";
import type { Painter, Placed } from "./painter.ts";
import type { Needs, SceneSupply } from "./scene-stream.ts";

/** How far the camera moves before a layer is laid out again. Layers differ, so that they take turns. */
const MARGINS_PIXELS = [31, 37, 43, 49, 55];
/** Pieces are asked for this far outside the window: about two seconds of running. */
const LOOKAHEAD_PIXELS = 256;

/** Keeps a painter supplied with the part of a layer that is around the view. */
export class StreamedLayer {
  needs: Needs = { pieces: [], pages: [] };
  readonly painter: Painter;
  #layer: SpriteLayer;
  readonly #stream: SceneSupply;
  readonly #margin: number;
  #window: Box | undefined;
  #staleAtMs = 0;
  /** While something in the window is missing, the count of arrivals when it was last laid out. */
  #waitingSince: number | undefined;

  constructor(layer: SpriteLayer, stream: SceneSupply, painter: Painter, layerIndex: number) {
    this.#margin = MARGINS_PIXELS[layerIndex % MARGINS_PIXELS.length];
    this.#layer = layer;
    this.#stream = stream;
    this.painter = painter;
  }

  /** Moves the window if the view, given in the layer's pixels, has left it; then `needs` are new too. */
  follow(view: Box): boolean {
    if (this.#window && contains(this.#window, view) && contains(grown(view, 3 * this.#margin), this.#window)) {
      return false;
    }
    this.#window = grown(view, this.#margin);
    this.#staleAtMs = -Infinity;
    this.needs = this.needsIn(grown(this.#window, LOOKAHEAD_PIXELS));
    return true;
  }

  /** Lays out a layer of the same look, or this one again, at the next refresh. */
  replace(layer: SpriteLayer): void {
    this.#layer = layer;
    this.#staleAtMs = -Infinity;
  }

  needsIn(box: Box): Needs {
    return needsOf(this.#stream.content, this.#layer, box);
  }

  /** Lays the window out again if it has moved, a piece of it has arrived, or an animation has a new frame. */
  refresh(timeMs: number): void {
    const stream = this.#stream;
    const hasNews = this.#waitingSince !== undefined && this.#waitingSince !== stream.arrivals;
    if (!this.#window || (timeMs < this.#staleAtMs && !hasNews)) return;
    this.#waitingSince = stream.has(this.needsIn(this.#window)) ? undefined : stream.arrivals;
    this.#staleAtMs = Infinity;

    const { sprites } = stream.content;
    const placed: Placed[] = [];
    forEachPlacement(stream.content, this.#layer, this.#window, (sprite, matrix, x, y, feet, opacity) => {
      const { index, untilMs } = frameAt(sprites[sprite], timeMs);
      this.#staleAtMs = Math.min(this.#staleAtMs, untilMs);
      for (const cutout of sprites[sprite].frames[index]) {
        const page = stream.page(cutout[0]);
        if (page) placed.push({ page, cutout, matrix, sprite, x, y, feet, opacity });
      }
    });
    this.#gatherByPage(placed);
    this.painter.show(placed, this.#window);
  }

  /** Each change of page costs a draw call, and tiles that do not overlap may be drawn in any order. */
  #gatherByPage(placed: Placed[]): void {
    const layer = this.#layer;
    const { orientation, tileWidth, tileHeight } = this.#stream.content.layout;
    if (layer.kind !== "tiles" || layer.reach.width > tileWidth) return;
    if (orientation !== "orthogonal") placed.sort((a, b) => a.y - b.y || a.cutout[0] - b.cutout[0]);
    else if (layer.reach.height <= tileHeight) placed.sort((a, b) => a.cutout[0] - b.cutout[0]);
  }
}
