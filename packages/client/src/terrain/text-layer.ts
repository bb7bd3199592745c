import { type Box, grown, type Label, moved, overlaps, type SceneText } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import Phaser from "phaser";
import { flatDepth } from "./depths.ts";
import { paintLabel } from "./label.ts";
import { addImage } from "./painter.ts";

/** A layer's text objects. Each has a texture only while it is in view. */
export class TextLayer {
  readonly #scene: Phaser.Scene;
  readonly #layer: SceneText;
  readonly #depth: number;
  readonly #shown = new Map<Label, Phaser.GameObjects.Image>();

  constructor(scene: Phaser.Scene, layer: SceneText, layerIndex: number) {
    this.#scene = scene;
    this.#layer = layer;
    this.#depth = flatDepth(layer.level, layerIndex);
  }

  update(view: Box, shift: Point): void {
    const ownView = moved(view, -shift.x, -shift.y);
    for (const label of this.#layer.labels) {
      const turningRoom = label.rotation === 0 ? 0 : Math.hypot(label.width, label.height);
      if (overlaps(grown(label, turningRoom), ownView)) {
        (this.#shown.get(label) ?? this.#show(label)).setPosition(label.x + shift.x, label.y + shift.y);
      } else {
        this.#hide(label);
      }
    }
  }

  destroy(): void {
    for (const label of this.#shown.keys()) this.#hide(label);
  }

  #show(label: Label): Phaser.GameObjects.Image {
    const key = Phaser.Utils.String.UUID();
    const canvas = paintLabel(label) as unknown as HTMLImageElement;
    this.#scene.textures.addImage(key, canvas)?.setFilter(Phaser.Textures.FilterMode.LINEAR);
    const image = addImage(this.#scene, this.#layer, key)
      .setDisplaySize(label.width, label.height)
      .setAngle(label.rotation)
      .setDepth(this.#depth);
    this.#shown.set(label, image);
    return image;
  }

  #hide(label: Label): void {
    const image = this.#shown.get(label);
    if (!image) return;
    this.#shown.delete(label);
    this.#scene.textures.remove(image.texture);
    image.destroy();
  }
}
