import type { Point } from "@surefoot/nav";
import type { LookSheet } from "@surefoot/protocol";
import Phaser from "phaser";
import type { Actor } from "../actors/actor.ts";
import type { Creature } from "../actors/nature.ts";
import { poseOf } from "../actors/pose.ts";
import { PALETTE } from "../palette.ts";
import { reducedMotion } from "../player/preferences.ts";
import type { Atlas } from "../stage/atlas.ts";
import type { Painter } from "../stage/painter.ts";
import type { Frame } from "../stage/view.ts";
import type { Silhouette } from "../terrain/cover.ts";
import type { Visit } from "../visit.ts";
import { PaintedView } from "./painted-view.ts";

/** The largest creature reaches this far from its feet. */
export const BODY_MARGIN_PIXELS = 72;
const FLASH_MS = 110;
const HOVER_GLOW = 0x302818;
const OUTLINE_OFFSETS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
/** A creature whose feet are this near, in front of the hero's, may hide it. */
const COVER = { across: 26, down: 40, opacity: 0.4 };
const TRIUMPH_HOP = { pixels: 9, periodMs: 420 };

interface Figure {
  actor: Actor<Creature>;
  atlas: Atlas<LookSheet>;
  pose: number;
}

/** Heroes and animals, each over its shadow. */
export class CreaturesView extends PaintedView {
  private readonly hovered: () => Actor | undefined;
  private figures: Figure[] = [];

  constructor(visit: Visit, painter: Painter, hovered: () => Actor | undefined) {
    super(visit, painter);
    this.hovered = hovered;
  }

  update({ localMs }: Frame): void {
    const { cast, camera, map } = this.visit;
    const { wardrobe } = this.painter;
    this.figures = [];
    for (const actor of cast.actors.values()) {
      if (!actor.isCreature() || !camera.sees(actor.feet, BODY_MARGIN_PIXELS)) continue;
      const { shadow } = wardrobe.manifest.looks[actor.nature.look];
      const atlas = wardrobe.look(actor.nature.look);
      if (!atlas) continue;
      const figure = { actor, atlas, pose: poseOf(actor, atlas.sheet.animations, map.projection.cellsPerPace) };
      this.figures.push(figure);
      this.painter.shadow(actor.feet, shadow.width, shadow.height).alpha = actor.presence;
      this.drawFigure(figure, localMs);
    }
    this.showHeroThroughCrowd();
  }

  /** By the solid pixels of the frames last drawn. What can be attacked wins, and then whatever is in front. */
  readonly pick = (pixel: Point, slackPixels: number): Actor<Creature> | undefined => {
    const under = (slack: number): Actor<Creature> | undefined =>
      this.figures
        .filter(({ actor, atlas, pose }) => {
          const isCandidate = actor !== this.visit.hero.actor && !actor.isDead;
          return (
            isCandidate && atlas.isSolidNear(pose, { x: pixel.x - actor.feet.x, y: pixel.y - actor.feet.y }, slack)
          );
        })
        .map(({ actor }) => actor)
        .sort((one, other) => Number(other.isAttackable) - Number(one.isAttackable) || other.feet.y - one.feet.y)[0];
    return under(0) ?? (slackPixels > 0 ? under(slackPixels) : undefined);
  };

  /** In the pose last drawn. */
  get heroSilhouette(): Silhouette | undefined {
    const { own } = this;
    return own && { ...own.actor.feet, pixels: own.atlas.solidPixelsOf(own.pose) };
  }

  private get own(): Figure | undefined {
    return this.figures.find(({ actor }) => actor === this.visit.hero.actor);
  }

  private showHeroThroughCrowd(): void {
    const { x, y } = this.visit.hero.actor.feet;
    const { own } = this;
    const isCovered = this.figures.some(
      ({ actor: { feet } }) => feet.y > y && feet.y < y + COVER.down && Math.abs(feet.x - x) < COVER.across,
    );
    if (own && isCovered) this.painter.draw(own.atlas.frames[own.pose], x, y, y + COVER.down).alpha = COVER.opacity;
  }

  private drawFigure({ actor, atlas, pose }: Figure, localMs: number): void {
    const { feet, hit } = actor;
    const frame = atlas.frames[pose];
    const depth = Math.max(0, feet.y);
    const hops = actor.mood === "triumphant" && !reducedMotion.matches;
    const y = feet.y - (hops ? TRIUMPH_HOP.pixels * Math.abs(Math.sin((Math.PI * localMs) / TRIUMPH_HOP.periodMs)) : 0);
    const body = this.painter.draw(frame, feet.x, y, depth);
    body.alpha = actor.presence;
    if (hit && hit.damage > 0 && actor.timeMs - hit.atMs < FLASH_MS) {
      body.setTint(reducedMotion.matches ? 0x404040 : 0xa0a0a0).setTintMode(Phaser.TintModes.ADD);
    } else if (actor === this.hovered()) body.setTint(HOVER_GLOW).setTintMode(Phaser.TintModes.ADD);
    if (actor !== this.hovered() || (actor.nature.ethereal && !actor.isPerson)) return;
    for (const [across, down] of OUTLINE_OFFSETS) {
      const outline = this.painter.draw(frame, feet.x + across, y + down, depth - 0.01);
      outline.setTint(PALETTE.paper).setTintMode(Phaser.TintModes.FILL);
    }
  }
}
