import { Encoder, type SchemaType, StateView, schema, t } from "@colyseus/schema";
import type { Point } from "@surefoot/nav";
import { TICK_MS } from "@surefoot/protocol";
import { HERO, Random, SCREEN_PACES } from "@surefoot/world";
import { type Client, Room } from "colyseus";

/*
 * The usual way to sync a Colyseus world: x and y on every tick, filtered by a StateView for each client. It has the
 * standard load's map size, animals and view, and keeps its views from buckets as the game does. It has no obstacles,
 * searches, behaviours, storage or incoming messages, all of which the game pays for.
 */

const SIDE = 512;
const ANIMALS = 10_000;
const ANIMAL_CELLS_PER_SECOND = 2;
const BUCKET_CELLS = 8;
const COLUMNS = SIDE / BUCKET_CELLS;
/** The game shows what is this far off the screen, since it may reach or walk in. */
const MARGIN_CELLS = 3.5;
const TICKS_PER_GOAL = 2000 / TICK_MS;

Encoder.BUFFER_SIZE = 16 * 1024 * 1024;

const Body = schema({ kind: t.string(), x: t.float32(), y: t.float32() }, "Body");
const State = schema({ bodies: t.map(Body).view() }, "BaselineState");

interface Walker {
  body: SchemaType<typeof Body>;
  bucket: number;
  /** Cells per tick. */
  velocity: Point | undefined;
  ticksLeft: number;
  watch?: { view: StateView; buckets: Set<number>; span: string };
}

const clamp = (cells: number, margin = 0): number => Math.max(margin, Math.min(SIDE - 1 - margin, cells));
const bucketAlong = (cells: number): number => Math.floor(clamp(cells) / BUCKET_CELLS);
const bucketOf = ({ x, y }: Point): number => bucketAlong(y) * COLUMNS + bucketAlong(x);

export class BaselineRoom extends Room {
  override state = new State();
  /** All seats are reserved at once, and taken one by one. */
  override seatReservationTimeout = 600;
  readonly #random = new Random(1);
  readonly #walkers: Walker[] = [];
  readonly #buckets = Array.from({ length: COLUMNS ** 2 }, () => ({
    walkers: new Set<Walker>(),
    views: new Set<StateView>(),
  }));

  override onCreate(): void {
    this.patchRate = null;
    for (let animal = 0; animal < ANIMALS; animal++) this.#add("rabbit");
  }

  override onJoin(client: Client): void {
    client.view = new StateView();
    this.#add("hero").watch = { view: client.view, buckets: new Set(), span: "" };
  }

  tick(): void {
    for (const walker of this.#walkers) this.#walk(walker);
    for (const { body, watch } of this.#walkers) if (watch) this.#look(body, watch);
    this.broadcastPatch();
  }

  #add(kind: string): Walker {
    const random = this.#random;
    const body = new Body({ kind, x: random.below(SIDE), y: random.below(SIDE) });
    const walker = { body, bucket: bucketOf(body), velocity: undefined, ticksLeft: random.below(TICKS_PER_GOAL) };
    this.state.bodies.set(String(this.#walkers.push(walker)), body);
    this.#buckets[walker.bucket].walkers.add(walker);
    return walker;
  }

  /** Every two seconds a hero takes a new heading, and an animal does so or rests, with even odds. */
  #walk(walker: Walker): void {
    const { body, watch } = walker;
    if (walker.ticksLeft-- === 0) {
      const step = ((watch ? HERO.walkPacesPerSecond : ANIMAL_CELLS_PER_SECOND) * TICK_MS) / 1000;
      const angle = this.#random.angle();
      const rests = !watch && this.#random.chance(0.5);
      walker.velocity = rests ? undefined : { x: step * Math.cos(angle), y: step * Math.sin(angle) };
      walker.ticksLeft = TICKS_PER_GOAL - 1;
    }
    if (!walker.velocity) return;
    body.x = clamp(body.x + walker.velocity.x);
    body.y = clamp(body.y + walker.velocity.y);
    const bucket = bucketOf(body);
    if (bucket === walker.bucket) return;
    const from = this.#buckets[walker.bucket];
    const to = this.#buckets[bucket];
    walker.bucket = bucket;
    from.walkers.delete(walker);
    to.walkers.add(walker);
    for (const view of from.views) if (!to.views.has(view)) view.remove(body);
    for (const view of to.views) if (!from.views.has(view)) view.add(body);
  }

  #look(hero: Point, watch: NonNullable<Walker["watch"]>): void {
    const reach = (cells: number, screen: number): number[] =>
      [-1, 1].map((side) => bucketAlong(clamp(cells, screen / 2) + side * (screen / 2 + MARGIN_CELLS)));
    const [left, right] = reach(hero.x, SCREEN_PACES.width);
    const [top, bottom] = reach(hero.y, SCREEN_PACES.height);
    const span = `${left} ${right} ${top} ${bottom}`;
    if (span === watch.span) return;
    const buckets = new Set<number>();
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) buckets.add(row * COLUMNS + column);
    }
    for (const bucket of buckets.symmetricDifference(watch.buckets)) {
      const { views, walkers } = this.#buckets[bucket];
      const isEntering = buckets.has(bucket);
      views[isEntering ? "add" : "delete"](watch.view);
      for (const { body } of walkers) watch.view[isEntering ? "add" : "remove"](body);
    }
    watch.buckets = buckets;
    watch.span = span;
  }
}
