import { type ClientMessages, MAX_VIEW, VIEW_INTERVAL_MS } from "@surefoot/protocol";
import { type BucketSpan, type Hero, PIXELS_PER_PACE, SCREEN_PACES, type World } from "@surefoot/world";

type Camera = ClientMessages["view"];

/** Sprites whose feet are this far outside the camera still reach into it. */
const SPRITE_PIXELS = 24;
/** What a hero is told of around itself, wherever the camera is. */
const SURROUNDINGS_PIXELS = 8 * PIXELS_PER_PACE;

function isSameSpan(a: BucketSpan, b: BucketSpan | undefined): boolean {
  return a.left === b?.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

/** What one player may see: the camera's area and the hero's surroundings, as buckets. */
export class Interest {
  readonly #world: World;
  readonly #hero: Hero;
  #camera: Camera = { width: SCREEN_PACES.width * PIXELS_PER_PACE, height: SCREEN_PACES.height * PIXELS_PER_PACE };
  #wanted: Camera | undefined;
  #nextChangeMs = 0;
  #spans: BucketSpan[] = [];

  constructor(world: World, hero: Hero) {
    this.#world = world;
    this.#hero = hero;
  }

  look({ width, height, centre }: Camera): void {
    const { longSide, shortSide } = MAX_VIEW;
    const [widest, tallest] = width >= height ? [longSide, shortSide] : [shortSide, longSide];
    this.#wanted = { width: Math.min(width, widest), height: Math.min(height, tallest), centre };
  }

  /** The buckets now of interest, or undefined if they are the same as last time. */
  changedBuckets(): Set<number> | undefined {
    const spans = this.#currentSpans();
    if (spans.length === this.#spans.length && spans.every((span, index) => isSameSpan(span, this.#spans[index]))) {
      return undefined;
    }
    this.#spans = spans;
    const buckets = new Set<number>();
    for (const { left, top, right, bottom } of spans) {
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) buckets.add(row * this.#world.index.columns + column);
      }
    }
    return buckets;
  }

  #currentSpans(): BucketSpan[] {
    const { index, projection, nowMs } = this.#world;
    if (this.#wanted && nowMs >= this.#nextChangeMs) {
      this.#camera = this.#wanted;
      this.#wanted = undefined;
      this.#nextChangeMs = nowMs + VIEW_INTERVAL_MS;
    }
    const { width, height, centre } = this.#camera;
    const hero = projection.toPixel(this.#world.positionOf(this.#hero));
    const aim = centre ?? hero;
    // A camera stops at the map's edges.
    const middle = {
      x: Math.max(width / 2, Math.min(projection.pixelWidth - width / 2, aim.x)),
      y: Math.max(height / 2, Math.min(projection.pixelHeight - height / 2, aim.y)),
    };
    const camera = index.spanAround(middle, width / 2 + SPRITE_PIXELS, height / 2 + SPRITE_PIXELS);
    return centre ? [camera, index.spanAround(hero, SURROUNDINGS_PIXELS, SURROUNDINGS_PIXELS)] : [camera];
  }
}
