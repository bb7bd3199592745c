import type { Projection } from "@surefoot/maps";
import { distance, type Point } from "@surefoot/nav";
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

/** More than any map has in a row, so that a bucket keeps its number when the map changes size. */
export const BUCKET_COLUMNS = 2 ** 14;

const NOBODY: readonly Actor[] = [];

/** Actors by place. Buckets are squares of the picture, so that a camera covers few of them in any projection. */
export class ActorIndex {
  #projection!: Projection;
  #columns = 0;
  #rows = 0;
  /** The most pixels that one cell of distance can span, across and down. */
  #pixelsPerCell!: Point;
  #slackPixels!: Point;
  readonly #buckets = new Map<number, Actor[]>();
  #formerBuckets = new Map<Actor, number>();

  constructor(projection: Projection) {
    this.project(projection);
  }

  /** After a change of projection, every actor must be filed again. */
  project(projection: Projection): void {
    this.#projection = projection;
    this.#columns = Math.min(BUCKET_COLUMNS, Math.ceil(projection.pixelWidth / BUCKET_PIXELS));
    this.#rows = Math.ceil(projection.pixelHeight / BUCKET_PIXELS);
    const origin = projection.toPixel({ x: 0, y: 0 });
    const east = projection.toPixel({ x: 1, y: 0 });
    const south = projection.toPixel({ x: 0, y: 1 });
    const x = Math.hypot(east.x - origin.x, south.x - origin.x);
    const y = Math.hypot(east.y - origin.y, south.y - origin.y);
    const slackCells = SLACK_PACES * projection.cellsPerPace;
    this.#pixelsPerCell = { x, y };
    this.#slackPixels = { x: x * slackCells, y: y * slackCells };
  }

  /** Those who have come, gone or changed bucket since the last call, each with the bucket that it was in then. */
  takeRefiled(): Map<Actor, number> {
    const refiled = this.#formerBuckets;
    this.#formerBuckets = new Map();
    return refiled;
  }

  file(actor: Actor, at: Point): void {
    const pixel = this.#projection.toPixel(at);
    const bucket = bucketAlong(pixel.y, this.#rows) * BUCKET_COLUMNS + bucketAlong(pixel.x, this.#columns);
    if (bucket === actor.bucket) return;
    this.remove(actor);
    actor.bucket = bucket;
    const actors = this.#buckets.get(bucket);
    if (actors) actors.push(actor);
    else this.#buckets.set(bucket, [actor]);
  }

  /** How far an actor filed at a point can go along a way, from its `next` point on, before it must be filed again. */
  cellsOfLeeway(at: Point, way: readonly Point[], next: number): number {
    const filed = this.#projection.toPixel(at);
    let cells = 0;
    for (let from = at, start = filed, index = next; index < way.length; from = way[index++]) {
      const end = this.#projection.toPixel(way[index]);
      const share = Math.min(
        shareNearBucket(filed.x, this.#slackPixels.x, start.x, end.x),
        shareNearBucket(filed.y, this.#slackPixels.y, start.y, end.y),
      );
      cells += share * distance(from, way[index]);
      if (share < 1) return cells;
      start = end;
    }
    return Number.POSITIVE_INFINITY;
  }

  remove(actor: Actor): void {
    if (!this.#formerBuckets.has(actor)) this.#formerBuckets.set(actor, actor.bucket);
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
    const across = halfWidth + this.#slackPixels.x;
    const down = halfHeight + this.#slackPixels.y;
    return {
      left: bucketAlong(centre.x - across, this.#columns),
      top: bucketAlong(centre.y - down, this.#rows),
      right: bucketAlong(centre.x + across, this.#columns),
      bottom: bucketAlong(centre.y + down, this.#rows),
    };
  }

  /** Visits everyone within `cells` of a point, and some who are further away. */
  visitAround(at: Point, cells: number, visit: (actor: Actor) => void): void {
    const { x, y } = this.#pixelsPerCell;
    const span = this.spanAround(this.#projection.toPixel(at), cells * x, cells * y);
    for (let row = span.top; row <= span.bottom; row++) {
      for (let column = span.left; column <= span.right; column++) {
        for (const actor of this.actorsIn(row * BUCKET_COLUMNS + column)) visit(actor);
      }
    }
  }
}

/** Along one axis, the share of a leg that stays within `slack` of the bucket that holds `filed`. */
function shareNearBucket(filed: number, slack: number, start: number, end: number): number {
  const low = Math.floor(filed / BUCKET_PIXELS) * BUCKET_PIXELS;
  const stop = Math.max(low - slack, Math.min(low + BUCKET_PIXELS + slack, end));
  return stop === end ? 1 : (stop - start) / (end - start);
}

function bucketAlong(pixels: number, count: number): number {
  return Math.max(0, Math.min(count - 1, Math.floor(pixels / BUCKET_PIXELS)));
}
