import { Encoder, StateView } from "@colyseus/schema";
import { OWNER, OWNER_FIELDS, type Replies, WorldState } from "@surefoot/protocol";
import type { Actor, Hero, World } from "@surefoot/world";
import { Interest } from "./interest.ts";
import { Mirror } from "./mirror.ts";

// Room for the largest patch that one view is likely to need. It must be set before any room exists.
Encoder.BUFFER_SIZE = 256 * 1024;

export interface Viewer {
  readonly hero: Hero;
  readonly view: StateView;
  readonly interest: Interest;
  /** Until its client has the first state, changes of view would only pile up. */
  readonly isListening: () => boolean;
  buckets: Set<number>;
  /** Actors that may have come into view or left it since the last patch. */
  readonly inDoubt: Set<Actor>;
}

/** Turns the world into schemas, and keeps each client's view of them. An actor that nobody watches costs nothing. */
export class Replicator {
  readonly state = new WorldState();
  readonly #world: World;
  readonly #viewers = new Set<Viewer>();
  readonly #watchers = new Map<number, Set<Viewer>>();
  readonly #mirrors = new Map<Actor, Mirror>();
  readonly #onLongRoutes = new Set<Mirror>();
  readonly #afterPublishing: (() => void)[] = [];

  constructor(world: World) {
    this.#world = world;
  }

  addViewer(hero: Hero, isListening: () => boolean): Viewer {
    // Those already here learn of the newcomer only if this comes before it has a mirror.
    this.#publishActor(hero);
    const view = new StateView();
    view.add(this.#freshMirror(hero).entity, OWNER);
    const interest = new Interest(this.#world, hero);
    const viewer: Viewer = { hero, view, interest, isListening, buckets: new Set(), inDoubt: new Set() };
    this.#viewers.add(viewer);
    this.state.players = this.#viewers.size;
    return viewer;
  }

  removeViewer(viewer: Viewer): void {
    for (const bucket of viewer.buckets) this.#unwatch(viewer, bucket);
    this.#viewers.delete(viewer);
    this.state.players = this.#viewers.size;
    viewer.view.dispose();
  }

  /** Brings the state and every view up to date with the world, ready for a patch. */
  publish(): void {
    const { changed, nowMs } = this.#world;
    for (const mirror of this.#onLongRoutes) {
      if (mirror.renewAtMs === undefined || mirror.stale) this.#onLongRoutes.delete(mirror);
      else if (mirror.renewAtMs <= nowMs) changed.add(mirror.actor);
    }
    for (const actor of changed) this.#publishActor(actor);
    changed.clear();
    for (const viewer of this.#viewers) if (viewer.isListening()) this.#updateView(viewer);
    for (const read of this.#afterPublishing.splice(0)) read();
  }

  /** The entities in a view, field by field, once the next patch has gone out. */
  afterNextPatch({ view, hero }: Viewer): Promise<Replies["check"]> {
    return new Promise((resolve) =>
      this.#afterPublishing.push(() => {
        const seen = [...this.#mirrors.values()].filter(({ entity }) => view.has(entity));
        const fieldsOf = ({ actor, entity }: Mirror): [string, unknown][] =>
          Object.entries(entity.toJSON()).filter(([field]) => actor === hero || !OWNER_FIELDS.includes(field));
        resolve(Object.fromEntries(seen.map((mirror) => [mirror.actor.id, Object.fromEntries(fieldsOf(mirror))])));
      }),
    );
  }

  #publishActor(actor: Actor): void {
    const mirror = this.#mirrors.get(actor);
    if (actor.bucket < 0) {
      if (!mirror) return;
      this.#mirrors.delete(actor);
      this.#onLongRoutes.delete(mirror);
      this.state.entities.delete(String(actor.id));
      return;
    }
    const now = this.#watchers.get(actor.bucket);
    if (mirror?.bucket !== actor.bucket) {
      const before = mirror && this.#watchers.get(mirror.bucket);
      for (const viewer of now ?? []) if (!before?.has(viewer)) viewer.inDoubt.add(actor);
      for (const viewer of before ?? []) if (!now?.has(viewer)) viewer.inDoubt.add(actor);
    }
    if (!mirror) return;
    mirror.bucket = actor.bucket;
    mirror.stale = true;
    if (now || actor.role === "hero") this.#freshMirror(actor);
  }

  #freshMirror(actor: Actor): Mirror {
    let mirror = this.#mirrors.get(actor);
    if (!mirror) {
      mirror = new Mirror(actor);
      this.#mirrors.set(actor, mirror);
      this.state.entities.set(String(actor.id), mirror.entity);
    }
    if (mirror.stale) {
      mirror.refresh(this.#world.nowMs);
      if (mirror.renewAtMs !== undefined) this.#onLongRoutes.add(mirror);
    }
    return mirror;
  }

  #updateView(viewer: Viewer): void {
    const { view, inDoubt } = viewer;
    const buckets = viewer.interest.changedBuckets();
    if (buckets) {
      for (const bucket of buckets.symmetricDifference(viewer.buckets)) {
        if (buckets.has(bucket)) this.#watchers.set(bucket, (this.#watchers.get(bucket) ?? new Set()).add(viewer));
        else this.#unwatch(viewer, bucket);
        for (const actor of this.#world.index.actorsIn(bucket)) inDoubt.add(actor);
      }
      viewer.buckets = buckets;
    }
    if (inDoubt.size === 0) return;
    // Deciding once per patch keeps an entity from being both added and removed in it.
    inDoubt.delete(viewer.hero);
    for (const actor of inDoubt) {
      const wanted = viewer.buckets.has(actor.bucket);
      const entity = (wanted ? this.#freshMirror(actor) : this.#mirrors.get(actor))?.entity;
      if (!entity || view.has(entity) === wanted) continue;
      if (wanted) view.add(entity);
      else view.remove(entity);
    }
    inDoubt.clear();
  }

  #unwatch(viewer: Viewer, bucket: number): void {
    const watchers = this.#watchers.get(bucket);
    watchers?.delete(viewer);
    if (watchers?.size === 0) this.#watchers.delete(bucket);
  }
}
