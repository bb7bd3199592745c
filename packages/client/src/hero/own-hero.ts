import { signal } from "@preact/signals";
import { distance, hasLineOfSight, type Point, snapToLattice } from "@surefoot/nav";
import { type ClientMessages, unpackMotion } from "@surefoot/protocol";
import { ABILITIES, type Action, type HeroAbilityId, type Motion, type Outcome, positionAt } from "@surefoot/world";
import { type Actor, abilityOf, type Ground } from "../actors/actor.ts";
import type { Creature } from "../actors/nature.ts";
import type { News } from "../actors/news.ts";
import { type Errand, predictHalt, predictWalk } from "./prediction.ts";

export interface HeroChannel {
  send<Type extends "move" | "attack" | "use">(type: Type, message: ClientMessages[Type]): void;
  heroMs(): number;
  isOpen(): boolean;
}

export interface Answer {
  outcome: Outcome;
  request: Request;
}

export interface Request {
  sequence: number;
  /** Steering asks ten times a second, and its answers are not worth announcing. */
  type: "click" | "steer" | "attack" | "use";
  errand?: Errand;
  action?: Action;
}

/** A request is dated from the frame on show, if that is recent, so that the very next frame has moved. */
const FRAME_GRACE_MS = 30;
/** The server's blow falls on its next tick. A move that came sooner would break the action off. */
const BLOW_GRACE_MS = 90;
/** A stop is aimed a little ahead, so that a request that arrives late never turns the hero round. */
const STOPPING_MS = 40;
const KNOCK_WITHIN_MS = 100;

/** Sends the player's requests, shows their likely result at once, and squares that with the server's answers. */
export class OwnHero {
  readonly actor: Actor<Creature>;
  readonly answer = signal<Answer | undefined>(undefined);
  /** When each ability was last begun, in the hero's time. */
  readonly usedAtMs = signal<Partial<Record<string, number>>>({});
  /** The latest request, answered or not. */
  request: Request | undefined;
  wantsExplanations = false;
  private readonly channel: HeroChannel;
  private ground: Ground;
  private maxRoute: number | undefined;
  private isAwaiting = false;
  private reelingUntilMs = -Infinity;

  constructor(actor: Actor<Creature>, channel: HeroChannel, ground: Ground, maxRoute: number | undefined) {
    this.actor = actor;
    this.channel = channel;
    this.ground = ground;
    this.maxRoute = maxRoute;
  }

  get isWindingUp(): boolean {
    const action = this.request?.action;
    const blowMs = action ? action.startMs + (abilityOf(action)?.windUpMs ?? 0) : -Infinity;
    return this.actor.timeMs < blowMs + BLOW_GRACE_MS;
  }

  /** Nothing is foreseen that the server is sure to refuse, or will never hear of. */
  private get canAct(): boolean {
    return this.actor.entity.wounds !== 100 && this.channel.isOpen();
  }

  setGround(ground: Ground, maxRoute: number | undefined): void {
    this.ground = ground;
    this.maxRoute = maxRoute;
  }

  cooldownLeftMs(ability: HeroAbilityId): number {
    const usedAtMs = this.usedAtMs.peek()[ability] ?? -Infinity;
    return Math.max(0, usedAtMs + ABILITIES[ability].cooldownMs - this.channel.heroMs());
  }

  move(errand: Errand, type: "click" | "steer"): void {
    const atMs = this.startMs();
    const sequence = this.begin({ type, errand });
    const explain = this.wantsExplanations && type === "click";
    this.channel.send("move", { sequence, ...errand, atMs, steered: type === "steer", explain });
    this.foresee(errand, atMs);
  }

  halt(): void {
    const { newestMotion, timeMs } = this.actor;
    this.move(
      { goal: positionAt(newestMotion, timeMs + STOPPING_MS), run: this.request?.errand?.run ?? false },
      "steer",
    );
  }

  attack(quarry: Actor<Creature>): void {
    const atMs = this.startMs();
    this.channel.send("attack", { sequence: this.begin({ type: "attack" }), target: quarry.id });
    if (!this.canReach("thrust", quarry))
      this.foresee({ goal: positionAt(quarry.newestMotion, atMs), run: true }, atMs);
  }

  /** A thrust comes here only when there is nothing to attack, and the server says so. */
  use(ability: HeroAbilityId, aim: Point, animal?: Actor<Creature>): void {
    const startMs = this.startMs();
    const isAble = ability !== "thrust" && this.canAct && !this.isWindingUp && startMs >= this.reelingUntilMs;
    const action = isAble && this.cooldownLeftMs(ability) === 0 ? { name: ability, startMs, aim } : undefined;
    // A refusal changes nothing on the server, so a wind-up under way is still to be waited for.
    const sequence = this.begin({ type: "use", action: action ?? this.request?.action });
    // The server leads a named target, but refuses one that is out of reach. At such a one the hero just tries its best.
    const target = animal && this.canReach(ability, animal) ? animal.id : undefined;
    this.channel.send("use", { sequence, ability, aim, ...(target && { target }) });
    if (action) this.actor.receive({ action, motion: predictHalt(this.actor.newestMotion, startMs) }, startMs);
  }

  receive(news: News): void {
    const nowMs = this.channel.heroMs();
    const { request } = this;
    const { entity } = this.actor;
    const isAnswer = this.isAwaiting && entity.sequence === request?.sequence;
    const motion = isAnswer ? unpackMotion(entity.motion) : news.motion;
    const isKnock = this.isKnock(news.motion, news);
    const isForced = isKnock || news.hasWarped || !this.canAct;
    if (isKnock && news.motion) this.reelingUntilMs = news.motion.endMs;
    if (isAnswer && request) {
      this.isAwaiting = false;
      this.answer.value = { outcome: entity.outcome as Outcome, request };
    }
    if (news.action) this.usedAtMs.value = { ...this.usedAtMs.peek(), [news.action.name]: news.action.startMs };

    this.actor.receive(
      {
        motion: !this.isAwaiting || isForced ? motion : undefined,
        hasWarped: news.hasWarped,
        action: this.unforeseen(news.action, nowMs),
        // What happened a moment ago is shown from its beginning, late, rather than cut short.
        hit: news.hit && { ...news.hit, atMs: nowMs },
      },
      nowMs,
    );
    if (isKnock && this.isAwaiting && request?.errand) this.foresee(request.errand, nowMs);
  }

  private unforeseen(action: News["action"], nowMs: number): News["action"] {
    if (!action) return this.isAwaiting && !this.actor.isDead ? undefined : action;
    const shown = this.actor.newestAction;
    const wasForeseen = shown === this.request?.action && shown?.name === action.name;
    return wasForeseen ? undefined : { ...action, startMs: nowMs };
  }

  private isKnock(motion: Motion | undefined, { hit }: News): boolean {
    if (!motion || !hit) return false;
    return motion.acceleration < 0 && Math.abs(motion.startMs - hit.atMs) < KNOCK_WITHIN_MS;
  }

  private canReach(ability: HeroAbilityId, { at, nature }: Actor<Creature>): boolean {
    const reachPaces = ABILITIES[ability].rangePaces + nature.radiusPaces;
    const isNear = distance(this.actor.at, at) <= reachPaces * this.ground.projection.cellsPerPace;
    return isNear && hasLineOfSight(this.ground.grid, snapToLattice(this.actor.at), snapToLattice(at));
  }

  private startMs(): number {
    return Math.max(this.actor.timeMs, this.channel.heroMs() - FRAME_GRACE_MS);
  }

  private begin(request: Omit<Request, "sequence">): number {
    const sequence = ((this.request?.sequence ?? 0) + 1) & 0xffff;
    this.request = { ...request, sequence };
    this.isAwaiting = true;
    return sequence;
  }

  private foresee(errand: Errand, atMs: number): void {
    if (!this.canAct) return;
    const before = this.actor.newestMotion;
    const startMs = Math.max(atMs, this.reelingUntilMs);
    const motion = predictWalk(this.ground, this.maxRoute, before, errand, startMs);
    this.actor.receive({ motion, action: null }, atMs);
  }
}
