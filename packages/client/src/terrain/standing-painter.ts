import { type Box, type LayerLook, moved, overlaps } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type Phaser from "phaser";
import { boundsOf, covers, FADED_OPACITY, HERO_BODY, type Silhouette, stepFade } from "./cover.ts";
import { standingDepth } from "./depths.ts";
import { addImage, type LayerFrame, type Painter, type Placed } from "./painter.ts";

const SPARE_IMAGES = 32;

/** Paints a layer whose things sort with the actors by their feet, each as an image in the display list. */
export class StandingPainter implements Painter {
  readonly #scene: Phaser.Scene;
  readonly #look: LayerLook;
  readonly #layerIndex: number;
  readonly #images: Phaser.GameObjects.Image[] = [];
  #standing: { thing: Placed; bounds: Box }[] = [];
  #shift: Point | undefined;
  /** By `keyOf`, which outlasts the images and is shared by the cutouts of one large sprite. */
  readonly #fades = new Map<string, number>();

  constructor(scene: Phaser.Scene, look: LayerLook, layerIndex: number) {
    this.#scene = scene;
    this.#look = look;
    this.#layerIndex = layerIndex;
  }

  show(placed: Placed[], window: Box): void {
    this.#standing = placed
      .map((thing) => ({ thing, bounds: boundsOf(thing) }))
      .filter(({ bounds }) => overlaps(bounds, window));
    const count = this.#standing.length;
    while (this.#images.length < count) this.#images.push(addImage(this.#scene, this.#look, "__DEFAULT"));
    for (const image of this.#images.splice(count + SPARE_IMAGES)) image.destroy();
    for (const image of this.#images.slice(count)) image.setVisible(false);
    this.#shift = undefined;
  }

  update({ shift, hero, elapsedMs }: LayerFrame): void {
    if (shift.x !== this.#shift?.x || shift.y !== this.#shift.y) this.#arrange(shift);
    const covering = hero ? this.#covering(hero) : [];
    for (const key of covering) if (!this.#fades.has(key)) this.#fades.set(key, 0);
    if (this.#fades.size === 0) return;

    for (const [key, fade] of this.#fades) {
      const next = stepFade(fade, covering.includes(key), elapsedMs);
      if (next > 0) this.#fades.set(key, next);
      else this.#fades.delete(key);
    }
    for (const [index, { thing }] of this.#standing.entries()) {
      const fade = this.#fades.get(keyOf(thing)) ?? 0;
      this.#images[index].setAlpha(thing.opacity * this.#look.opacity * (1 - fade * (1 - FADED_OPACITY)));
    }
  }

  destroy(): void {
    for (const image of this.#images) image.destroy();
  }

  #arrange(shift: Point): void {
    this.#shift = shift;
    for (const [index, { thing }] of this.#standing.entries()) {
      const [a, b, c, d, x, y] = thing.matrix;
      const [, , , , , left, top] = thing.cutout;
      // A matrix here never shears. Mirroring along x rather than turning keeps a flipped sprite on whole pixels.
      const scaleX = b === 0 ? a : Math.hypot(a, b);
      this.#images[index]
        .setFrame(thing.page.frameOf(thing.cutout))
        .setPosition(a * left + c * top + x + thing.x + shift.x, b * left + d * top + y + thing.y + shift.y)
        .setRotation(b === 0 ? 0 : Math.atan2(b, a))
        .setScale(scaleX, (a * d - b * c) / scaleX)
        .setDepth(standingDepth(thing.feet + shift.y, this.#layerIndex, index))
        .setAlpha(thing.opacity * this.#look.opacity)
        .setVisible(true);
    }
  }

  #covering(hero: Silhouette): string[] {
    const reach = moved(HERO_BODY, hero.x, hero.y);
    return this.#standing
      .filter(({ thing, bounds }) => thing.feet >= hero.y && overlaps(bounds, reach) && covers([thing], hero))
      .map(({ thing }) => keyOf(thing));
  }
}

function keyOf({ sprite, x, y }: Placed): string {
  return `${sprite} ${x} ${y}`;
}
