import type { Point } from "@surefoot/nav";
import { STEER_INTERVAL_MS } from "@surefoot/protocol";
import { directionOf, HERO_ABILITIES, positionAt } from "@surefoot/world";
import { invokeAbility } from "../hero/aiming.ts";
import type { Approach } from "../hero/approach.ts";
import { REMEDIES, takeRemedy } from "../hero/remedies.ts";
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

export class Keyboard implements View {
  private readonly visit: Visit;
  private readonly approach: Approach;
  private readonly held = new Set<string>();
  private runs = false;
  /** What the keys asked for when a goal was last sent, or undefined at rest. */
  private sent: string | undefined;
  private sentAtMs = -Infinity;

  constructor(visit: Visit, approach: Approach, signal: AbortSignal) {
    this.approach = approach;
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
    if (this.sent !== undefined && hero.request?.type === "steer") hero.halt();
    this.sent = undefined;
  }

  private press(event: KeyboardEvent): void {
    if (!isForGame(event)) return;
    const { code } = event;
    const { camera } = this.visit;
    this.runs = event.shiftKey;
    if (STEERING_CODES.includes(code)) {
      event.preventDefault();
      this.held.add(code);
      // A tap may be over before the next frame.
      this.update({ localMs: performance.now() });
    } else if (ZOOM_STEPS[code]) camera.zoomTo(camera.zoom + ZOOM_STEPS[code]);
    else if (!event.repeat) this.command(code);
  }

  private command(code: string): void {
    const { visit } = this;
    const slot = Number(/^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]) - 1;
    const remedy = REMEDIES[slot - HERO_ABILITIES.length];
    if (HERO_ABILITIES[slot]) invokeAbility(visit, HERO_ABILITIES[slot], visit.pointed);
    else if (remedy) takeRemedy(visit, remedy);
    else if (code === "KeyG") visit.company.ping(visit.pointed?.at ?? visit.hero.actor.at);
    else if (code === "KeyE" && visit.journey.conversation.value) visit.journey.turnPage();
    else if (code === "KeyE") this.approach.beginNearest();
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
