import { type EntityFields, packAction, packHit, packMotion, packPoints } from "@surefoot/protocol";
import { type Actor, levelOf, MOODS, stretchOf, type World, woundsOf } from "@surefoot/world";
import { arrival, change, departure, type Fragment } from "./fragments.ts";
import type { Viewer } from "./viewer.ts";

/** A count stays unset for as long as it has only ever been nothing. */
function count(value: number, before: number | undefined): number | undefined {
  return value === 0 && before === undefined ? undefined : value;
}

/** An actor as its entity's fields, and as the fragments that bring it into a view and take it out. */
export class Mirror {
  readonly actor: Actor;
  /** The bucket in which viewers were last told that it is. */
  bucket = -1;
  readonly #world: World;
  /** Those whose fields hold only a stretch of their route. A mirror keeps itself in or out of it. */
  readonly #onLongRoutes: Set<Mirror>;
  /** As last read. They are kept when stale: a client may still hold a field, which must then be set and not left out. */
  #fields: EntityFields | undefined;
  #isStale = true;
  #motion: Actor["motion"] | undefined;
  #renewAtMs: number | undefined;
  #arrival: Fragment | undefined;
  #departure: Fragment | undefined;

  constructor(actor: Actor, world: World, onLongRoutes: Set<Mirror>) {
    this.actor = actor;
    this.#world = world;
    this.#onLongRoutes = onLongRoutes;
  }

  get isDueForRenewal(): boolean {
    return this.#renewAtMs !== undefined && this.#world.nowMs >= this.#renewAtMs;
  }

  fields(): EntityFields {
    if (this.#isStale || !this.#fields) this.#fields = this.#read();
    return this.#fields;
  }

  arrival(): Fragment {
    this.#arrival ??= arrival(this.actor.id, this.fields());
    return this.#arrival;
  }

  departure(): Fragment {
    this.#departure ??= departure(this.actor.id);
    return this.#departure;
  }

  /** Reads the actor afresh, tells its owner at once, and gives the change that everyone else sees. */
  update(owner: Viewer | undefined): Fragment {
    const { id } = this.actor;
    const before = this.#fields;
    this.#fields = this.#read();
    const news = change(id, "everyone", this.#fields, before);
    if (news !== "") this.#arrival = undefined;
    owner?.tell(news + change(id, "owner", this.#fields, before), 0);
    return news;
  }

  /** For a change that nobody is there to see. */
  forget(): Fragment {
    this.#isStale = true;
    this.#arrival = this.#motion = undefined;
    this.#renewAt(undefined);
    return "";
  }

  #read(): EntityFields {
    const { actor } = this;
    const before = this.#fields;
    this.#isStale = false;
    const body = actor.role === "hero" || actor.role === "animal" ? actor : undefined;
    const animal = actor.role === "animal" ? actor : undefined;
    const hero = actor.role === "hero" ? actor : undefined;
    return {
      kind: actor.kind,
      motion: before && actor.motion === this.#motion && !this.isDueForRenewal ? before.motion : this.#packStretch(),
      warps: count(actor.warps % 256, before?.warps),
      name: hero?.name ?? animal?.person?.name,
      level: hero && levelOf(hero.shown),
      look: hero?.look,
      wounds: body && count(woundsOf(body), before?.wounds),
      mood: animal && count(MOODS.indexOf(animal.mood), before?.mood),
      action: actor.action ? packAction(actor.action) : before?.action && "",
      hit: body?.hit && packHit(body.hit),
      trail: animal?.trail && packPoints(animal.trail),
      sequence: hero?.answer?.sequence,
      outcome: hero?.answer?.outcome,
      health: hero?.health,
      objective: hero?.objective ? packPoints([hero.objective]) : before?.objective && "",
      quarry: hero && count(hero.pursuit?.quarry.id ?? 0, before?.quarry),
    };
  }

  #packStretch(): string {
    this.#motion = this.actor.motion;
    const { motion, renewAtMs } = stretchOf(this.#motion, this.#world.nowMs);
    this.#renewAt(renewAtMs);
    return packMotion(motion);
  }

  #renewAt(timeMs: number | undefined): void {
    if (timeMs !== undefined) this.#onLongRoutes.add(this);
    else if (this.#renewAtMs !== undefined) this.#onLongRoutes.delete(this);
    this.#renewAtMs = timeMs;
  }
}
