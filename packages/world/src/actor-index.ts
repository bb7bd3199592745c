import type { Projection } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type { Actor } from "./actor.ts";
import { PIXELS_PER_PACE } from "./rules.ts";

const BUCKET_PIXELS = 8 * PIXELS_PER_PACE;

/** A moving actor is never further than this from the bucket that it is filed in. */
const SLACK_PACES = 2;

/** A rectangle of buckets, edges included. */
export interface BucketSpan {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

const NOBODY: readonly Actor[] = [];

/** Actors by place. Buckets are squares of the picture, so that a camera covers few of them in any projection. */
export class ActorIndex {
  readonly columns: number;
  readonly #rows: number;
  readonly #projection: Projection;
  /** The most pixels that one cell of distance can span, across and down. */
  readonly #pixelsPerCell: Point;
  readonly #buckets = new Map<number, Actor[]>();

  constructor(projection: Projection) {
    this.#projection = projection;
    this.columns = Math.ceil(projection.pixelWidth / BUCKET_PIXELS);
    this.#rows = Math.ceil(projection.pixelHeight / BUCKET_PIXELS);
    const origin = projection.toPixel({ x: 0, y: 0 });
    const east = projection.toPixel({ x: 1, y: 0 });
    const south = projection.toPixel({ x: 0, y: 1 });
    this.#pixelsPerCell = {
      x: Math.hypot(east.x - origin.x, south.x - origin.x),
      y: Math.hypot(east.y - origin.y, south.y - origin.y),
    };
  }

  /** Files the actor under `at`, and says whether that changed its bucket. */
  file(actor: Actor, at: Point): boolean {
    const pixel = this.#projection.toPixel(at);
    const bucket = bucketAlong(pixel.y, this.#rows) * this.columns + bucketAlong(pixel.x, this.columns);
    if (bucket === actor.bucket) return false;
    this.remove(actor);
    actor.bucket = bucket;
    const actors = this.#buckets.get(bucket);
    if (actors) actors.push(actor);
    else this.#buckets.set(bucket, [actor]);
    return true;
  }

  /** How far an actor filed at a point can go, in any direction, before it must be filed again. */
  cellsOfLeeway(at: Point): number {
    const { x, y } = this.#projection.toPixel(at);
    const toEdge = (pixels: number): number =>
      BUCKET_PIXELS / 2 - Math.abs((Math.abs(pixels) % BUCKET_PIXELS) - BUCKET_PIXELS / 2);
    const inside = Math.min(toEdge(x) / this.#pixelsPerCell.x, toEdge(y) / this.#pixelsPerCell.y);
    return inside + SLACK_PACES * this.#projection.cellsPerPace;
  }

  remove(actor: Actor): void {
    const actors = this.#buckets.get(actor.bucket);
    if (!actors) return;
    actors[actors.indexOf(actor)] = actors[actors.length - 1];
    actors.pop();
    if (actors.length === 0) this.#buckets.delete(actor.bucket);
    actor.bucket = -1;
  }

  actorsIn(bucket: number): readonly Actor[] {
    return this.#buckets.get(bucket) ?? NOBODY;
  }

  /** The buckets that hold everyone within a rectangle of pixels. */
  spanAround(centre: Point, halfWidth: number, halfHeight: number): BucketSpan {
    const slackCells = SLACK_PACES * this.#projection.cellsPerPace;
    const across = halfWidth + slackCells * this.#pixelsPerCell.x;
    const down = halfHeight + slackCells * this.#pixelsPerCell.y;
    return {
      left: bucketAlong(centre.x - across, this.columns),
      top: bucketAlong(centre.y - down, this.#rows),
      right: bucketAlong(centre.x + across, this.columns),
      bottom: bucketAlong(centre.y + down, this.#rows),
    };
  }

  /** Visits everyone within `cells` of a point, and some who are further away. */
  visitAround(at: Point, cells: number, visit: (actor: Actor) => void): void {
    const { x, y } = this.#pixelsPerCell;
    const span = this.spanAround(this.#projection.toPixel(at), cells * x, cells * y);
    for (let row = span.top; row <= span.bottom; row++) {
      for (let column = span.left; column <= span.right; column++) {
        for (const actor of this.actorsIn(row * this.columns + column)) visit(actor);
      }
    }
  }
}

function bucketAlong(pixels: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(pixels / BUCKET_PIXELS)));
}
