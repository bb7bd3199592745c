import { type Replies, TICK_MS } from "@surefoot/protocol";
import { type Actor, BUCKET_COLUMNS, type BucketSpan, type Hero, LEISURE_MS, type World } from "@surefoot/world";
import {
  arrival,
  beginning,
  change,
  departures,
  type Fragment,
  NOTHING,
  playerCount,
  visibleFields,
} from "./fragments.ts";
import { Interest } from "./interest.ts";
import { Mirror } from "./mirror.ts";
import { Plot } from "./plot.ts";
import { Viewer } from "./viewer.ts";

/** How long news may wait that nobody would see sooner: a stroll yet to begin, or someone gone from the view. */
const PATIENCE_MS = LEISURE_MS - 2 * TICK_MS;
/** Whoever comes into a view is this far off the screen, and the news of it need only outrun that. */
const MARGIN_PACES = 1.2;
/** The same for those whom a running hero's view comes to cover. */
const SHIFT_PATIENCE_MS = 250;

/** Turns the world into each client's view of the schema. */
export class Replicator {
  readonly #world: World;
  readonly #viewers = new Map<Hero, Viewer>();
  readonly #plots = new Map<number, Plot>();
  readonly #mirrors = new Map<Actor, Mirror>();
  readonly #afterPublishing: (() => void)[] = [];
  #toldPlayers = 0;

  constructor(world: World) {
    this.#world = world;
  }

  newViewer(hero: Hero): Viewer {
    return new Viewer(hero, new Interest(this.#world, hero));
  }

  /** Starts a view, and gives its first state: the root and its own hero. The rest comes with the next patch. */
  open(viewer: Viewer): Fragment {
    const { hero } = viewer;
    const { fields } = this.#mirrorOf(hero);
    this.#viewers.set(hero, viewer);
    const own = [arrival(hero.id, fields), change(hero.id, "owner", fields)];
    return Buffer.concat([beginning(), playerCount(this.#viewers.size), ...own]);
  }

  close(viewer: Viewer): void {
    this.#eachBucket(viewer.spans, [], (bucket) => this.#plotAt(bucket).unwatch(viewer, 0));
    this.#viewers.delete(viewer.hero);
  }

  /** Queues for every viewer what has changed in its view. */
  publish(): void {
    const { changed, index, nowMs } = this.#world;
    const refiled = index.takeRefiled();
    for (const actor of changed) this.#publishActor(actor, refiled.get(actor) ?? actor.bucket, true);
    for (const [actor, former] of refiled) if (!changed.has(actor)) this.#publishActor(actor, former, false);
    changed.clear();

    const players = this.#viewers.size === this.#toldPlayers ? NOTHING : playerCount(this.#viewers.size);
    this.#toldPlayers = this.#viewers.size;
    for (const viewer of this.#viewers.values()) {
      viewer.tell(players, nowMs + PATIENCE_MS);
      this.#follow(viewer);
    }
    for (const read of this.#afterPublishing.splice(0)) read();
  }

  /** The entities in a view, field by field, as of the next patch, which is then sent without delay. */
  afterNextPatch(viewer: Viewer): Promise<Replies["check"]> {
    const { promise, resolve } = Promise.withResolvers<Replies["check"]>();
    this.#afterPublishing.push(() => {
      const entities: Replies["check"] = {};
      this.#eachBucket(viewer.spans, [], (bucket) => {
        for (const actor of this.#world.index.actorsIn(bucket)) {
          entities[actor.id] = visibleFields(this.#mirrorOf(actor).fields, actor === viewer.hero);
        }
      });
      viewer.tell(playerCount(this.#viewers.size), 0);
      resolve(entities);
    });
    return promise;
  }

  #mirrorOf(actor: Actor): Mirror {
    let mirror = this.#mirrors.get(actor);
    if (!mirror) {
      mirror = new Mirror(actor, this.#world);
      this.#mirrors.set(actor, mirror);
    }
    return mirror;
  }

  #plotAt(bucket: number): Plot {
    let plot = this.#plots.get(bucket);
    if (!plot) {
      plot = new Plot();
      this.#plots.set(bucket, plot);
    }
    return plot;
  }

  #publishActor(actor: Actor, formerBucket: number, hasChanged: boolean): void {
    const { nowMs } = this.#world;
    const from = formerBucket < 0 ? undefined : this.#plotAt(formerBucket);
    const to = actor.bucket < 0 ? undefined : this.#plotAt(actor.bucket);
    const owner = actor.role === "hero" ? this.#viewers.get(actor) : undefined;
    const news = hasChanged ? this.#mirrorOf(actor).update(owner) : NOTHING;
    if (to && from === to && news === NOTHING) return;
    const before = from?.take(actor.id);
    const coming = before && news === NOTHING ? before : arrival(actor.id, this.#mirrorOf(actor).fields);
    to?.put(actor.id, coming);

    const isStroll = actor.role === "animal" && actor.motion.startMs >= nowMs + PATIENCE_MS && actor.mood === "calm";
    const dueMs = from && to && (news === NOTHING || isStroll) ? nowMs + PATIENCE_MS : nowMs;
    const comingDueMs = Math.min(dueMs, nowMs + (1000 * this.#world.cells(MARGIN_PACES)) / actor.motion.speed);
    if (from && from !== to) {
      const going = departures([actor.id]);
      for (const viewer of from.watchers) {
        if (viewer !== owner && !covers(viewer.spans, actor.bucket)) viewer.tell(going, dueMs);
      }
    }
    for (const viewer of to?.watchers ?? []) {
      if (viewer === owner) continue;
      if (from === to || covers(viewer.spans, formerBucket)) viewer.tell(news, dueMs);
      else viewer.tell(coming, comingDueMs);
    }
    if (!to) this.#mirrors.delete(actor);
  }

  /** Moves a view after its camera. */
  #follow(viewer: Viewer): void {
    const shift = viewer.interest.shiftFrom(viewer.spans);
    if (!shift) return;
    const dueMs = this.#world.nowMs + (shift.isJump ? 0 : SHIFT_PATIENCE_MS);
    this.#eachBucket(viewer.spans, shift.spans, (bucket) => this.#plotAt(bucket).unwatch(viewer, dueMs));
    this.#eachBucket(shift.spans, viewer.spans, (bucket) => this.#plotAt(bucket).watch(viewer, dueMs));
    viewer.spans = shift.spans;
  }

  /** Visits, once each, the buckets that are in some spans and not in others. */
  #eachBucket(spans: readonly BucketSpan[], except: readonly BucketSpan[], visit: (bucket: number) => void): void {
    spans.forEach(({ left, top, right, bottom }, index) => {
      const skipped = index === 0 ? except : [...except, ...spans.slice(0, index)];
      for (let row = top; row <= bottom; row++) {
        for (let bucket = row * BUCKET_COLUMNS + left; bucket <= row * BUCKET_COLUMNS + right; bucket++) {
          if (!covers(skipped, bucket)) visit(bucket);
        }
      }
    });
  }
}

function covers(spans: readonly BucketSpan[], bucket: number): boolean {
  const row = Math.floor(bucket / BUCKET_COLUMNS);
  const column = bucket - row * BUCKET_COLUMNS;
  for (const { left, top, right, bottom } of spans) {
    if (column >= left && column <= right && row >= top && row <= bottom) return true;
  }
  return false;
}
