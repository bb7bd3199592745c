import { Entity, packAction, packHit, packMotion, packPoints } from "@surefoot/protocol";
import { type Actor, levelOf, MOODS, stretchOf, woundsOf } from "@surefoot/world";

/** An actor's schema entity, and what it was last written from. */
export class Mirror {
  readonly actor: Actor;
  readonly entity = new Entity();
  /** The bucket in which viewers were last told that it is. */
  bucket: number;
  /** The actor changed while nobody was watching. */
  stale = true;
  /** When the stretch of route in the entity is due to be replaced by the next. */
  renewAtMs: number | undefined;
  #motion: unknown;
  #action: unknown;
  #hit: unknown;
  #trail: unknown;

  constructor(actor: Actor) {
    this.actor = actor;
    this.bucket = actor.bucket;
    this.entity.kind = actor.kind;
    if (actor.role === "hero") this.entity.assign({ name: actor.name, look: actor.look });
    if (actor.role === "animal" && actor.person) this.entity.name = actor.person.name;
  }

  /** Writes whatever has changed. A field stays unset for as long as it would only say "nothing". */
  refresh(nowMs: number): void {
    const { actor, entity } = this;
    this.stale = false;
    if (actor.motion !== this.#motion || nowMs >= (this.renewAtMs ?? Number.POSITIVE_INFINITY)) {
      const stretch = stretchOf(actor.motion, nowMs);
      entity.motion = packMotion(stretch.motion);
      this.renewAtMs = stretch.renewAtMs;
      this.#motion = actor.motion;
    }
    this.#count("warps", actor.warps % 256);
    if (actor.action !== this.#action) entity.action = actor.action ? packAction(actor.action) : "";
    this.#action = actor.action;
    if (actor.role === "missile" || actor.role === "loot") return;

    if (actor.hit && actor.hit !== this.#hit) entity.hit = packHit(actor.hit);
    this.#hit = actor.hit;
    this.#count("wounds", woundsOf(actor));
    if (actor.role === "animal") {
      this.#count("mood", MOODS.indexOf(actor.mood));
      if (actor.trail && actor.trail !== this.#trail) entity.trail = packPoints(actor.trail);
      this.#trail = actor.trail;
      return;
    }
    entity.health = actor.health;
    entity.level = levelOf(actor.shown);
    if (actor.objective || entity.objective) entity.objective = actor.objective ? packPoints([actor.objective]) : "";
    this.#count("quarry", actor.pursuit?.quarry.id ?? 0);
    if (actor.answer) entity.assign(actor.answer);
  }

  #count(field: "warps" | "wounds" | "mood" | "quarry", value: number): void {
    if (value !== (this.entity[field] ?? 0)) this.entity[field] = value;
  }
}
