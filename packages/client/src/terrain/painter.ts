import type { Box, Cutout, LayerLook, Matrix } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import type Phaser from "phaser";
import type { Silhouette } from "./cover.ts";
import type { Page } from "./page.ts";

/** A cutout on the map. It is drawn through the matrix and then moved by (x, y), in its layer's pixels. */
export interface Placed extends Point {
  page: Page;
  cutout: Cutout;
  matrix: Matrix;
  /** Of the whole sprite, which may have several cutouts. */
  sprite: number;
  feet: number;
  opacity: number;
}

export interface LayerFrame {
  /** From the layer's pixels to the map's: its offset and its parallax. */
  shift: Point;
  /** In the layer's pixels. */
  hero: Silhouette | undefined;
  elapsedMs: number;
}

/** Puts a layer on the screen. */
export interface Painter {
  /** Replaces what is shown with the things in a window around the view, from the bottom up. */
  show(placed: Placed[], window: Box): void;
  update(frame: LayerFrame): void;
  destroy(): void;
}

/** An image with its layer's tint, opacity and blend mode. */
export function addImage(
  scene: Phaser.Scene,
  { tint, opacity, blend }: LayerLook,
  key: string,
): Phaser.GameObjects.Image {
  const color = tint.reduce((sum, factor) => (sum << 8) | Math.round(factor * 255), 0);
  return scene.add.image(0, 0, key).setOrigin(0).setTint(color).setAlpha(opacity).setBlendMode(blend.toUpperCase());
}
