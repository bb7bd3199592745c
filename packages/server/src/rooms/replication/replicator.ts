import { type Replies, TICK_MS } from "@surefoot/protocol";
import { type Actor, type BucketSpan, type Hero, LEISURE_MS, type World } from "@surefoot/world";
import { beginning, change, type Fragment, playerCount, visibleFields } from "./fragments.ts";
import { Interest } from "./interest.ts";
import { Mirror } from "./mirror.ts";
import { Viewer } from "./viewer.ts";

/** How long news may wait that nobody would see sooner: a stroll yet to begin, or someone gone from the view. */
const PATIENCE_MS = LEISURE_MS - 2 * TICK_MS;
/** Whoever comes into a view is this far off the screen, and the news of it need only outrun that. */
const MARGIN_PACES = 1.2;
/** The same for those whom a running hero's view comes to cover. */
const SHIFT_PATIENCE_MS = 250;

/** A bucket of the world's index, as viewers know it. */
interface Plot {
  mirrors: Mirror[];
  watchers: Viewer[];
}

const NOWHERE: Readonly<Plot> = { mirrors: [], watchers: [] };

function drop<Item>(items: Item[], item: Item): void {
  items[items.indexOf(item)] = items[items.length - 1];
  items.pop();
}

/** Turns the world into each client's view of the schema. An actor that nobody watches is not even encoded. */
export class Replicator {
  readonly #world: World;
  readonly #viewers = new Map<Hero, Viewer>();
  readonly #plots = new Map<number, Plot>();
  readonly #mirrors = new Map<Actor, Mirror>();
  readonly #onLongRoutes = new Set<Mirror>();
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
    const mirror = this.#mirrorOf(hero);
    this.#viewers.set(hero, viewer);
    return beginning() + playerCount(this.#viewers.size) + mirror.arrival() + change(hero.id, "owner", mirror.fields());
  }

  close(viewer: Viewer): void {
    this.#eachBucket(viewer.spans, [], (bucket) => drop(this.#plotAt(bucket).watchers, viewer));
    this.#viewers.delete(viewer.hero);
  }

  /** Queues for every viewer what has changed in its view. */
  publish(): void {
    const { changed, refiled, nowMs } = this.#world;
    for (const mirror of this.#onLongRoutes) if (mirror.isDueForRenewal) changed.add(mirror.actor);
    for (const actor of changed) this.#publishActor(this.#mirrorOf(actor), true);
    for (const actor of refiled) if (!changed.has(actor)) this.#publishActor(this.#mirrorOf(actor), false);
    changed.clear();
    refiled.clear();

    const players = this.#viewers.size === this.#toldPlayers ? "" : playerCount(this.#viewers.size);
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
          entities[actor.id] = visibleFields(this.#mirrorOf(actor).fields(), actor === viewer.hero);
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
      mirror = new Mirror(actor, this.#world, this.#onLongRoutes);
      this.#mirrors.set(actor, mirror);
    }
    return mirror;
  }

  #plotAt(bucket: number): Plot {
    if (bucket < 0) return NOWHERE;
    let plot = this.#plots.get(bucket);
    if (!plot) {
      plot = { mirrors: [], watchers: [] };
      this.#plots.set(bucket, plot);
    }
    return plot;
  }

  #publishActor(mirror: Mirror, hasChanged: boolean): void {
    const { actor } = mirror;
    const { nowMs } = this.#world;
    const from = this.#plotAt(mirror.bucket);
    const to = this.#plotAt(actor.bucket);
    const owner = actor.role === "hero" ? this.#viewers.get(actor) : undefined;
    const news = !hasChanged ? "" : to.watchers.length > 0 || owner ? mirror.update(owner) : mirror.forget();
    const isStroll = actor.role === "animal" && actor.motion.startMs >= nowMs + PATIENCE_MS && actor.mood === "calm";
    const canWait = from !== NOWHERE && to !== NOWHERE && (news === "" || isStroll);
    const dueMs = canWait ? nowMs + PATIENCE_MS : nowMs;

    if (from === to) {
      for (const viewer of to.watchers) if (viewer !== owner) viewer.tell(news, dueMs);
    } else {
      const { columns } = this.#world.index;
      for (const viewer of from.watchers) {
        if (viewer !== owner && !covers(viewer.spans, actor.bucket, columns)) viewer.tell(mirror.departure(), dueMs);
      }
      const arrivalDueMs = Math.min(dueMs, nowMs + (1000 * this.#world.cells(MARGIN_PACES)) / actor.motion.speed);
      for (const viewer of to.watchers) {
        if (viewer === owner) continue;
        if (covers(viewer.spans, mirror.bucket, columns)) viewer.tell(news, dueMs);
        else viewer.tell(mirror.arrival(), arrivalDueMs);
      }
      if (from !== NOWHERE) drop(from.mirrors, mirror);
      if (to !== NOWHERE) to.mirrors.push(mirror);
      mirror.bucket = actor.bucket;
    }
    if (to === NOWHERE) this.#mirrors.delete(actor);
  }

  /** Moves a view after its camera. A viewer's own hero stays in it throughout. */
  #follow(viewer: Viewer): void {
    const shift = viewer.interest.shiftFrom(viewer.spans);
    if (!shift) return;
    let fragments: Fragment = "";
    this.#eachBucket(viewer.spans, shift.spans, (bucket) => {
      const { mirrors, watchers } = this.#plotAt(bucket);
      drop(watchers, viewer);
      for (const mirror of mirrors) if (mirror.actor !== viewer.hero) fragments += mirror.departure();
    });
    this.#eachBucket(shift.spans, viewer.spans, (bucket) => {
      const { mirrors, watchers } = this.#plotAt(bucket);
      watchers.push(viewer);
      for (const mirror of mirrors) if (mirror.actor !== viewer.hero) fragments += mirror.arrival();
    });
    viewer.spans = shift.spans;
    viewer.tell(fragments, this.#world.nowMs + (shift.isJump ? 0 : SHIFT_PATIENCE_MS));
  }

  /** Visits, once each, the buckets that are in some spans and not in others. */
  #eachBucket(spans: readonly BucketSpan[], except: readonly BucketSpan[], visit: (bucket: number) => void): void {
    const { columns } = this.#world.index;
    spans.forEach(({ left, top, right, bottom }, index) => {
      const skipped = index === 0 ? except : [...except, ...spans.slice(0, index)];
      for (let row = top; row <= bottom; row++) {
        for (let bucket = row * columns + left; bucket <= row * columns + right; bucket++) {
          if (!covers(skipped, bucket, columns)) visit(bucket);
        }
      }
    });
  }
}

function covers(spans: readonly BucketSpan[], bucket: number, columns: number): boolean {
  const row = Math.floor(bucket / columns);
  const column = bucket - row * columns;
  for (const { left, top, right, bottom } of spans) {
    if (column >= left && column <= right && row >= top && row <= bottom) return true;
  }
  return false;
}
