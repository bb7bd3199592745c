import { cellOf, distance, isBlocked, type Point } from "@surefoot/nav";
import { type CursorName, STEER_INTERVAL_MS } from "@surefoot/protocol";
import type { Actor } from "../actors/actor.ts";
import type { Creature } from "../actors/nature.ts";
import { type Aim, invokeAbility } from "../hero/aiming.ts";
import type { Approach } from "../hero/approach.ts";
import { usesTouch } from "../player/preferences.ts";
import type { Frame, View } from "../stage/view.ts";
import { fixtureUnder } from "../views/tables-view.ts";
import type { Visit } from "../visit.ts";
import { Zooming } from "./zooming.ts";

/** The creature drawn at a map pixel, or within `slackPixels` of it. */
export type Picker = (pixel: Point, slackPixels: number) => Actor<Creature> | undefined;

const HOLD_MS = 320;
const DOUBLE_CLICK = { withinMs: 380, withinPixels: 28 };
/** In CSS pixels: a fingertip hides what it is on. */
const TOUCH_SLACK = 14;
const RIGHT_BUTTON = 2;

interface Press {
  sinceMs: number;
  run: boolean;
  /** A finger's order waits until it is lifted or held, since it may turn out to be half of a pinch. */
  order: (() => void) | undefined;
  /** Undefined for a press on an animal, a person or a table, which does not steer. */
  goal: Point | undefined;
}

/** Clicks, taps, a held pointer and the cursor. */
export class Pointer implements View {
  hovered: Actor<Creature> | undefined;
  private readonly visit: Visit;
  private readonly canvas: HTMLCanvasElement;
  private readonly pick: Picker;
  private readonly approach: Approach;
  private readonly zooming: Zooming;
  /** In CSS pixels. */
  private position: Point | undefined;
  private press: Press | undefined;
  private lastClick: { atMs: number; position: Point; aim: Aim } | undefined;
  private steeredAtMs = -Infinity;

  constructor(visit: Visit, canvas: HTMLCanvasElement, pick: Picker, approach: Approach, signal: AbortSignal) {
    this.approach = approach;
    this.visit = visit;
    this.canvas = canvas;
    this.pick = pick;
    this.zooming = new Zooming(canvas, visit.camera, signal);
    canvas.addEventListener("pointerdown", (event) => this.down(event), { signal });
    canvas.addEventListener("pointermove", (event) => this.track(event), { signal });
    canvas.addEventListener("pointerup", () => this.up(), { signal });
    canvas.addEventListener("pointercancel", () => this.leave(), { signal });
    canvas.addEventListener("pointerleave", () => this.leave(), { signal });
    // Mouse events, unlike pointer events, report a second button while the first is held.
    canvas.addEventListener("mousedown", (event) => event.button === RIGHT_BUTTON && this.throwStone(), { signal });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  }

  update({ localMs }: Frame): void {
    const { position, press, visit } = this;
    const mouse = usesTouch.peek() ? undefined : position;
    this.hovered = mouse && this.pick(visit.camera.pixelUnder(mouse), 0);
    visit.pointed = mouse && this.aimAt(mouse, this.hovered);
    const cursor = this.cursorFor(visit.pointed);
    if (this.canvas.dataset.cursor !== cursor) this.canvas.dataset.cursor = cursor;
    if (position && press && localMs - press.sinceMs > HOLD_MS) this.follow(press, position, localMs);
  }

  private aimAt(position: Point, picked: Actor<Creature> | undefined): Aim {
    const { map, camera } = this.visit;
    const pixel = camera.pixelUnder(position);
    return {
      at: map.projection.toPoint(pixel),
      animal: picked?.isAttackable ? picked : undefined,
      attraction: picked?.isPerson ? picked : fixtureUnder(this.visit, pixel),
    };
  }

  private cursorFor(aim: Aim | undefined): CursorName {
    if (aim?.animal) return "attack";
    if (!aim || aim.attraction) return "normal";
    const { x, y } = cellOf(aim.at);
    return isBlocked(this.visit.map.grid, x, y) ? "forbidden" : "walk";
  }

  private track({ clientX, clientY, isPrimary, pointerType }: PointerEvent): void {
    usesTouch.value = pointerType === "touch";
    if (isPrimary) this.position = { x: clientX, y: clientY };
  }

  private down(event: PointerEvent): void {
    this.track(event);
    this.press = undefined;
    const { position, lastClick } = this;
    if (!position || event.button !== 0 || this.zooming.isPinching) return;
    this.canvas.setPointerCapture(event.pointerId);
    const { camera, company, hero } = this.visit;
    const slackPixels = usesTouch.peek() ? (TOUCH_SLACK * camera.display.pixelRatio) / camera.zoom : 0;
    const aim = this.aimAt(position, this.pick(camera.pixelUnder(position), slackPixels));
    if (company.isPinging.value) {
      company.ping(aim.at);
      return;
    }
    const isDouble =
      lastClick !== undefined &&
      event.timeStamp - lastClick.atMs < DOUBLE_CLICK.withinMs &&
      distance(lastClick.position, position) < DOUBLE_CLICK.withinPixels;
    // The camera has moved on since the first click of a pair, which is the one that was aimed.
    const aimed = isDouble ? lastClick.aim : aim;
    const goal = aimed.at;
    const { animal, attraction } = aimed.animal || aimed.attraction ? aimed : aim;
    const run = isDouble || event.shiftKey;
    const order = (): void => {
      if (animal) hero.attack(animal);
      else if (attraction) this.approach.begin(attraction);
      else hero.move({ goal, run }, "click");
      camera.returnToHero();
    };
    const isOnGround = !animal && !attraction;
    this.lastClick = isDouble ? undefined : { atMs: event.timeStamp, position, aim };
    this.press = { sinceMs: performance.now(), run, order, goal: isOnGround ? goal : undefined };
    if (!usesTouch.peek()) this.giveOrder();
  }

  private giveOrder(): void {
    this.press?.order?.();
    if (this.press) this.press.order = undefined;
  }

  private follow(press: Press, position: Point, localMs: number): void {
    const { hero } = this.visit;
    this.giveOrder();
    if (!press.goal || hero.isWindingUp || localMs - this.steeredAtMs < STEER_INTERVAL_MS) return;
    const { at } = this.aimAt(position, undefined);
    if (distance(at, press.goal) < 0.5 && hero.request?.errand) return;
    press.goal = at;
    this.steeredAtMs = localMs;
    hero.move({ goal: at, run: press.run }, "steer");
  }

  private up(): void {
    this.giveOrder();
    this.press = undefined;
  }

  private leave(): void {
    this.press = undefined;
    this.position = undefined;
  }

  private throwStone(): void {
    const { position, visit } = this;
    if (position) invokeAbility(visit, "stone", this.aimAt(position, this.pick(visit.camera.pixelUnder(position), 0)));
  }
}
