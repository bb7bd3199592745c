import type { Projection } from "@surefoot/maps";
import { distance, type Grid, type Point } from "@surefoot/nav";
import { type Entity, unpackAction, unpackMotion } from "@surefoot/protocol";
import {
  ABILITIES,
  type Ability,
  type AbilityId,
  type Action,
  HERO,
  type Hit,
  headingAt,
  isMoving,
  MOODS,
  type Mood,
  type Motion,
  stepFrom,
} from "@surefoot/world";
import { FACING_SOUTH, turnedToward } from "./facing.ts";
import { Follower } from "./follower.ts";
import type { Creature, Nature } from "./nature.ts";
import type { News } from "./news.ts";
import { Timeline } from "./timeline.ts";

/** What of a map the actors need. */
export interface Ground {
  grid: Grid;
  projection: Projection;
}

/** Something that happened in this frame, for effects and sounds. */
export type Cue = { actor: Actor } & (
  | { type: "begins" | "blow"; action: Action }
  | { type: "hit"; hit: Hit }
  | { type: "warp" | "mood" | "level" }
);

/** Whatever is older than this when first seen, as after a hidden spell, makes no cue. */
const FRESH_MS = 600;

export function abilityOf(action: Action | undefined): Ability | undefined {
  return action && ABILITIES[action.name as AbilityId];
}

/** An entity as it is shown: the public fields hold for the time that it was last advanced to. */
export class Actor<Kind extends Nature = Nature> {
  readonly id: number;
  readonly entity: Entity;
  readonly nature: Kind;
  timeMs = -Infinity;
  motion: Motion;
  action: Action | undefined;
  hit: Hit | undefined;
  mood: Mood;
  moodSinceMs = -Infinity;
  wounds: number;
  at: Point;
  feet: Point;
  facing: number;
  /** All the ground that it has covered, which drives its gait. */
  walkedPixels = 0;
  /** It fades in when it comes into view, and out when it leaves. */
  presence = 0;
  leavesAtMs = Infinity;
  private readonly motions: Timeline<Motion>;
  private readonly actions: Timeline<Action | undefined>;
  private readonly hits = new Timeline<Hit | undefined>(undefined);
  private follower: Follower;
  private projection: Projection;
  private level: number;
  private warpsAtMs = Infinity;

  constructor(id: number, entity: Entity, nature: Kind, { grid, projection }: Ground) {
    this.id = id;
    this.entity = entity;
    this.nature = nature;
    this.projection = projection;
    this.motion = unpackMotion(entity.motion);
    this.motions = new Timeline(this.motion);
    this.actions = new Timeline<Action | undefined>(undefined);
    if (entity.action) this.receive({ action: unpackAction(entity.action) }, 0);
    this.mood = MOODS[entity.mood ?? 0];
    this.wounds = entity.wounds ?? 0;
    this.level = entity.level ?? 1;
    this.follower = new Follower(grid, projection.cellsPerPace, this.motion);
    this.at = this.follower.at;
    this.feet = projection.toPixel(this.at);
    const [before = this.at, last = this.at] = this.motion.points.slice(-2);
    const restingFacing = entity.name !== undefined ? FACING_SOUTH : id % 8;
    this.facing = turnedToward(restingFacing, projection.toPixel(before), projection.toPixel(last));
  }

  isCreature(): this is Actor<Creature> {
    return this.nature.sort === "hero" || this.nature.sort === "animal";
  }

  get isDead(): boolean {
    return this.action?.name === "die";
  }

  get isPerson(): boolean {
    return this.nature.sort === "animal" && this.entity.name !== undefined;
  }

  get isAttackable(): boolean {
    const nature: Nature = this.nature;
    return nature.sort === "animal" && !nature.ethereal && this.entity.wounds !== 100 && this.leavesAtMs === Infinity;
  }

  /** Moving by its own legs, unlike a body that was knocked back or is on ice. */
  get isWalking(): boolean {
    return this.motion.acceleration >= 0 && this.timeMs >= this.motion.startMs && isMoving(this.motion, this.timeMs);
  }

  get newestMotion(): Motion {
    return this.motions.newest;
  }

  get newestAction(): Action | undefined {
    return this.actions.newest;
  }

  /** Goes on over another version of the map. */
  setGround({ grid, projection }: Ground): void {
    this.projection = projection;
    this.follower = new Follower(grid, projection.cellsPerPace, this.motion);
    this.feet = projection.toPixel(this.at);
  }

  /** `nowMs` dates the news that carries no time of its own. */
  receive({ motion, action, hit, hasWarped }: News, nowMs: number): void {
    if (motion) this.motions.add(motion.startMs, motion);
    if (motion && hasWarped) this.warpsAtMs = motion.startMs;
    if (action !== undefined) this.actions.add(action?.startMs ?? nowMs, action ?? undefined);
    if (hit) this.hits.add(hit.atMs, hit);
  }

  advance(timeMs: number, cues: Cue[]): void {
    this.move(timeMs, cues);
    this.act(timeMs, cues);
    this.feel(timeMs, cues);
    const previousMs = this.timeMs;
    this.timeMs = timeMs;
    this.turn(previousMs);
  }

  /** A person who is standing turns to a hero who comes near. */
  notice(hero: Actor): void {
    const isNear = distance(this.at, hero.at) < HERO.handPaces * this.projection.cellsPerPace;
    if (isNear && !this.isWalking) this.facing = turnedToward(this.facing, this.feet, hero.feet);
  }

  private move(timeMs: number, cues: Cue[]): void {
    if (timeMs >= this.warpsAtMs) {
      this.warpsAtMs = Infinity;
      this.follower.letJump();
      cues.push({ type: "warp", actor: this });
    }
    this.motion = this.motions.advanceTo(timeMs);
    const at = this.follower.follow(this.motion, timeMs);
    if (at === this.at) return;
    const feet = this.projection.toPixel(at);
    this.walkedPixels += Math.hypot(feet.x - this.feet.x, feet.y - this.feet.y);
    this.at = at;
    this.feet = feet;
  }

  private act(timeMs: number, cues: Cue[]): void {
    const action = this.actions.advanceTo(timeMs);
    const isNew = action !== this.action;
    this.action = action;
    if (!action) return;
    if (isNew && timeMs - action.startMs < FRESH_MS) cues.push({ type: "begins", actor: this, action });
    const blowMs = action.startMs + (abilityOf(action)?.windUpMs ?? Infinity);
    const hasJustFallen = blowMs <= timeMs && (isNew || blowMs > this.timeMs);
    if (hasJustFallen && timeMs - blowMs < FRESH_MS) cues.push({ type: "blow", actor: this, action });
  }

  private feel(timeMs: number, cues: Cue[]): void {
    const hit = this.hits.advanceTo(timeMs);
    if (hit && hit !== this.hit && timeMs - hit.atMs < FRESH_MS) cues.push({ type: "hit", actor: this, hit });
    this.hit = hit;
    // The bar waits for the blow that is still to be shown.
    if (hit === this.hits.newest) this.wounds = this.entity.wounds ?? 0;
    const level = this.entity.level ?? 1;
    if (level > this.level) cues.push({ type: "level", actor: this });
    this.level = level;
    const mood = MOODS[this.entity.mood ?? 0];
    if (mood === this.mood) return;
    this.mood = mood;
    this.moodSinceMs = timeMs;
    cues.push({ type: "mood", actor: this });
  }

  /** A wind-up can be shorter than a slow frame, so it counts if any of it fell since the previous one. */
  private turn(previousMs: number): void {
    const { action, projection } = this;
    const ability = abilityOf(action);
    const heading = this.isWalking ? headingAt(this.motion, this.timeMs) : undefined;
    const isAiming = action && ability && ability.form !== "heal" && previousMs < action.startMs + ability.windUpMs;
    const focus = heading ? stepFrom(this.at, heading, 1) : isAiming && action.aim;
    if (focus) this.facing = turnedToward(this.facing, this.feet, projection.toPixel(focus));
  }
}
