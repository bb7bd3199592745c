import { type EntityFields, packAction, packHit, packMotion, packPoints } from "@surefoot/protocol";
import { type Actor, levelOf, MOODS, stretchOf, type World, woundsOf } from "@surefoot/world";
import { change, type Fragment } from "./fragments.ts";
import type { Viewer } from "./viewer.ts";

/** A count stays unset for as long as it has only ever been nothing. */
function count(value: number, before: number | undefined): number | undefined {
  return value === 0 && before === undefined ? undefined : value;
}

/** An actor as its entity's fields. */
export class Mirror {
  /** As viewers were last told. A client may still hold a field, which must then be set and never left out. */
  readonly fields: EntityFields;
  readonly #actor: Actor;
  readonly #world: World;
  /** The motion that the fields tell of, until the stretch that they hold of it is to be renewed. */
  #motion: Actor["motion"] | undefined;

  constructor(actor: Actor, world: World) {
    this.#actor = actor;
    this.#world = world;
    // A copy, or V8 would learn that what `#read` makes lives long, and put every later reading among the old objects.
    this.fields = { ...this.#read(undefined) };
  }

  /** Reads the actor afresh, tells its owner at once, and gives the change that everyone else sees. */
  update(owner: Viewer | undefined): Fragment {
    const { id } = this.#actor;
    const now = this.#read(this.fields);
    const news = change(id, "everyone", now, this.fields);
    owner?.tell(news, 0);
    owner?.tell(change(id, "owner", now, this.fields), 0);
    Object.assign(this.fields, now);
    return news;
  }

  #read(before: EntityFields | undefined): EntityFields {
    const actor = this.#actor;
    const body = actor.role === "hero" || actor.role === "animal" ? actor : undefined;
    const animal = actor.role === "animal" ? actor : undefined;
    const hero = actor.role === "hero" ? actor : undefined;
    return {
      kind: actor.kind,
      motion: before && actor.motion === this.#motion ? before.motion : this.#packStretch(),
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
    this.#motion = this.#actor.motion;
    const { motion, renewAtMs } = stretchOf(this.#motion, this.#world.nowMs);
    if (renewAtMs !== undefined) {
      this.#world.during(this.#actor, renewAtMs, () => {
        this.#motion = undefined;
        this.#world.changed.add(this.#actor);
      });
    }
    return packMotion(motion);
  }
}
