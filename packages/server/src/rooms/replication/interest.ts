import { type ClientMessages, MAX_VIEW, VIEW_INTERVAL_MS } from "@surefoot/protocol";
import {
  type BucketSpan,
  type Hero,
  isMoving,
  PIXELS_PER_PACE,
  positionAt,
  SCREEN_PACES,
  type World,
} from "@surefoot/world";

type Camera = ClientMessages["view"];

/** Sprites whose feet are this far outside the camera still reach into it. */
const SPRITE_PIXELS = 32;
/** A hero is told of all within eight paces, wherever the camera is. The ninth is what it runs between two looks. */
const SURROUNDINGS_PIXELS = 9 * PIXELS_PER_PACE;

/** Those who come into view are not sent at once, so the view runs a little ahead of a walking hero. */
const LOOK_AHEAD_MS = 200;
const LOOK_INTERVAL_MS = 90;

function isSameSpan(a: BucketSpan, b: BucketSpan): boolean {
  return a.left === b.left && a.top === b.top && a.right === b.right && a.bottom === b.bottom;
}

/** What one player may see: the camera's area and the hero's surroundings, as buckets. */
export class Interest {
  readonly #world: World;
  readonly #hero: Hero;
  #camera: Camera = { width: SCREEN_PACES.width * PIXELS_PER_PACE, height: SCREEN_PACES.height * PIXELS_PER_PACE };
  #wanted: Camera | undefined;
  #nextChangeMs = 0;
  #motion: Hero["motion"] | undefined;
  #nextLookMs = 0;

  constructor(world: World, hero: Hero) {
    this.#world = world;
    this.#hero = hero;
  }

  look({ width, height, centre }: Camera): void {
    const { longSide, shortSide } = MAX_VIEW;
    const [widest, tallest] = width >= height ? [longSide, shortSide] : [shortSide, longSide];
    this.#wanted = { width: Math.min(width, widest), height: Math.min(height, tallest), centre };
  }

  /** The spans now of interest, unless they are those given. A jump shows ground that the view's margin did not cover. */
  shiftFrom(before: readonly BucketSpan[]): { spans: BucketSpan[]; isJump: boolean } | undefined {
    const { nowMs } = this.#world;
    const { motion } = this.#hero;
    if (nowMs < this.#nextLookMs && motion === this.#motion && !this.#wanted) return undefined;
    this.#motion = motion;
    this.#nextLookMs = isMoving(motion, nowMs) ? nowMs + LOOK_INTERVAL_MS : Number.POSITIVE_INFINITY;
    const camera = this.#camera;
    const spans = this.#currentSpans();
    if (spans.length === before.length && spans.every((span, index) => isSameSpan(span, before[index])))
      return undefined;
    return { spans, isJump: before.length === 0 || camera !== this.#camera };
  }

  #currentSpans(): BucketSpan[] {
    const { index, projection, nowMs } = this.#world;
    if (this.#wanted && nowMs >= this.#nextChangeMs) {
      this.#camera = this.#wanted;
      this.#wanted = undefined;
      this.#nextChangeMs = nowMs + VIEW_INTERVAL_MS;
    }
    const { width, height, centre } = this.#camera;
    const aim = centre ?? projection.toPixel(positionAt(this.#hero.motion, nowMs + LOOK_AHEAD_MS));
    // A camera stops at the map's edges.
    const middle = {
      x: Math.max(width / 2, Math.min(projection.pixelWidth - width / 2, aim.x)),
      y: Math.max(height / 2, Math.min(projection.pixelHeight - height / 2, aim.y)),
    };
    const camera = index.spanAround(middle, width / 2 + SPRITE_PIXELS, height / 2 + SPRITE_PIXELS);
    if (!centre) return [camera];
    const hero = projection.toPixel(this.#world.positionOf(this.#hero));
    return [camera, index.spanAround(hero, SURROUNDINGS_PIXELS, SURROUNDINGS_PIXELS)];
  }
}
