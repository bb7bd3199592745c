import type { Point } from "@surefoot/nav";
import { STEER_INTERVAL_MS } from "@surefoot/protocol";
import { directionOf, HERO_ABILITIES, positionAt } from "@surefoot/world";
import { invokeAbility } from "../hero/aiming.ts";
import { steeringGoal } from "../hero/steering.ts";
import type { Frame, View } from "../stage/view.ts";
import type { Visit } from "../visit.ts";
import { isForGame } from "./game-keys.ts";

/** By position on the keyboard, whatever its layout. */
const WAYS = {
  up: ["KeyW", "ArrowUp"],
  left: ["KeyA", "ArrowLeft"],
  down: ["KeyS", "ArrowDown"],
  right: ["KeyD", "ArrowRight"],
};
const STEERING_CODES = Object.values(WAYS).flat();
const ZOOM_STEPS: Partial<Record<string, number>> = { Equal: 1, NumpadAdd: 1, Minus: -1, NumpadSubtract: -1 };
const REACH_PACES = 4;
/** A fresh goal is sent when less than this is left of the walk to the last. */
const RENEW_MS = 300;
/** The stop is aimed a little ahead, so that a request that arrives late never turns the hero round. */
const STOPPING_MS = 40;

export class Keyboard implements View {
  private readonly visit: Visit;
  private readonly held = new Set<string>();
  private runs = false;
  /** What the keys asked for when a goal was last sent, or undefined at rest. */
  private sent: string | undefined;
  private sentAtMs = -Infinity;

  constructor(visit: Visit, signal: AbortSignal) {
    this.visit = visit;
    addEventListener("keydown", (event) => this.press(event), { signal });
    addEventListener("keyup", (event) => this.release(event), { signal });
    // A key let go in another window is never reported.
    addEventListener("blur", () => this.releaseAll(), { signal });
    addEventListener("contextmenu", (event) => event.defaultPrevented || this.releaseAll(), { signal });
  }

  update({ localMs }: Pick<Frame, "localMs">): void {
    const { hero, map, camera } = this.visit;
    const isHeld = (way: keyof typeof WAYS): number => Number(WAYS[way].some((code) => this.held.has(code)));
    const push: Point = { x: isHeld("right") - isHeld("left"), y: isHeld("down") - isHeld("up") };
    const direction = directionOf(map.projection.toPoint({ x: 0, y: 0 }), map.projection.toPoint(push));
    if (!direction) {
      this.stop();
      return;
    }
    const { actor } = hero;
    const wish = `${push.x},${push.y},${this.runs}`;
    const isUnderWay = hero.request?.type === "steer" && actor.newestMotion.endMs - actor.timeMs > RENEW_MS;
    const isTooSoon = localMs - this.sentAtMs < STEER_INTERVAL_MS || hero.isWindingUp;
    if (isTooSoon || (wish === this.sent && isUnderWay)) return;
    const from = positionAt(actor.newestMotion, actor.timeMs);
    const goal = steeringGoal(map.grid, from, direction, REACH_PACES * map.projection.cellsPerPace);
    if (goal) {
      hero.move({ goal, run: this.runs }, "steer");
      camera.returnToHero();
      this.sent = wish;
      this.sentAtMs = localMs;
    } else if (wish !== this.sent) this.stop();
  }

  private stop(): void {
    const { hero } = this.visit;
    const { newestMotion, timeMs } = hero.actor;
    if (this.sent !== undefined && hero.request?.type === "steer") {
      hero.move({ goal: positionAt(newestMotion, timeMs + STOPPING_MS), run: this.runs }, "steer");
    }
    this.sent = undefined;
  }

  private press(event: KeyboardEvent): void {
    if (!isForGame(event)) return;
    const { code } = event;
    const { visit } = this;
    const ability = HERO_ABILITIES[Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1];
    this.runs = event.shiftKey;
    if (STEERING_CODES.includes(code)) {
      event.preventDefault();
      this.held.add(code);
      // A tap may be over before the next frame.
      this.update({ localMs: performance.now() });
    } else if (ability && !event.repeat) invokeAbility(visit, ability, visit.pointed);
    else if (ZOOM_STEPS[code]) visit.camera.zoomTo(visit.camera.zoom + ZOOM_STEPS[code]);
  }

  private release({ code, shiftKey }: KeyboardEvent): void {
    this.runs = shiftKey;
    this.held.delete(code);
  }

  private releaseAll(): void {
    this.held.clear();
    this.stop();
  }
}
