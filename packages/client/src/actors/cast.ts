import type { Entity, JoinReply } from "@surefoot/protocol";
import { type Moment, OTHERS_MARGIN_MS } from "../link/room-clock.ts";
import type { EntityWatcher } from "../link/room-link.ts";
import { Actor, type Cue, type Ground } from "./actor.ts";
import { natureOf } from "./nature.ts";
import { type News, newsBetween, type Reported, reportOf } from "./news.ts";

const FADE_MS = 220;

/** Everything that the server has in view, mirrored as actors. */
export class Cast implements EntityWatcher {
  readonly actors = new Map<number, Actor>();
  /** What happened in the latest frame. */
  cues: Cue[] = [];
  /** News of the player's own hero goes here instead of to its actor, since some of it was foreseen. */
  onHeroNews: ((news: News) => void) | undefined;
  species: JoinReply["species"];
  private readonly reports = new Map<number, Reported>();
  private readonly reply: Pick<JoinReply, "actorId" | "species">;
  private ground: Ground;
  private readonly now: () => Moment;
  private advancedAtMs = -Infinity;

  constructor(reply: Pick<JoinReply, "actorId" | "species">, ground: Ground, now: () => Moment) {
    this.reply = reply;
    this.species = reply.species;
    this.ground = ground;
    this.now = now;
  }

  setGround(ground: Ground): void {
    this.ground = ground;
    for (const actor of this.actors.values()) actor.setGround(ground);
  }

  changed(id: number, entity: Entity): void {
    const before = this.reports.get(id);
    const known = this.actors.get(id);
    this.reports.set(id, reportOf(entity));
    if (!known || !before || known.entity !== entity) {
      const actor = new Actor(id, entity, natureOf(entity, this.species), this.ground);
      actor.presence = known?.presence ?? 0;
      this.actors.set(id, actor);
    } else if (id === this.reply.actorId) this.onHeroNews?.(newsBetween(before, entity));
    else known.receive(newsBetween(before, entity), this.sentAtMs());
  }

  removed(id: number): void {
    this.reports.delete(id);
    const actor = this.actors.get(id);
    const sentAtMs = this.sentAtMs();
    const isWatched = sentAtMs - this.advancedAtMs < 1000;
    if (actor && isWatched) actor.leavesAtMs = sentAtMs;
    else this.actors.delete(id);
  }

  advance({ heroMs, othersMs }: Moment): void {
    const fade = Math.max(0, othersMs - this.advancedAtMs) / FADE_MS;
    this.advancedAtMs = othersMs;
    this.cues = [];
    const hero = this.actors.get(this.reply.actorId);
    for (const actor of this.actors.values()) {
      actor.advance(actor.id === this.reply.actorId ? heroMs : othersMs, this.cues);
      if (hero && actor.isPerson) actor.notice(hero);
      const isLeaving = othersMs >= actor.leavesAtMs;
      actor.presence = Math.min(1, actor.presence + (isLeaving ? -fade : fade));
      if (isLeaving && actor.presence <= 0) this.actors.delete(actor.id);
    }
  }

  /** The room time at which the patch now being read was sent. */
  private sentAtMs(): number {
    return this.now().othersMs + OTHERS_MARGIN_MS;
  }
}
