import type { Point } from "@surefoot/nav";
import type { EffectName } from "@surefoot/protocol";
import Phaser from "phaser";
import type { Camera, Rectangle } from "../camera/camera.ts";
import { Lettering, type TextStyle } from "./lettering.ts";
import { DEPTHS } from "./view.ts";
import type { Wardrobe } from "./wardrobe.ts";

type Picture = Phaser.GameObjects.Image;

/**
 * Views draw every frame afresh, from the state and the time. The Phaser objects behind that are reused from frame to
 * frame, so no view has any to create, keep in step or destroy.
 */
export class Painter {
  readonly wardrobe: Wardrobe;
  /** For shapes that lie on the ground. */
  readonly ground: Phaser.GameObjects.Graphics;
  private readonly scene: Phaser.Scene;
  private readonly camera: Camera;
  private readonly lettering: Lettering;
  private readonly white: Phaser.Textures.Frame;
  private readonly pictures: Picture[] = [];
  private used = 0;

  constructor(scene: Phaser.Scene, camera: Camera, wardrobe: Wardrobe, signal: AbortSignal) {
    this.scene = scene;
    this.camera = camera;
    this.wardrobe = wardrobe;
    this.lettering = new Lettering(scene.textures);
    this.white = scene.textures.getFrame("__WHITE");
    this.ground = scene.add.graphics().setDepth(DEPTHS.warnings);
    signal.addEventListener("abort", () => this.lettering.forget());
  }

  beginFrame(): void {
    this.used = 0;
    this.ground.clear();
    // Unseen, behind the opening fade, so that the first warning of a fight does not wait for its shader to compile.
    if (this.pictures.length === 0) this.ground.fillStyle(0, 0).fillRect(0, 0, 1, 1);
  }

  endFrame(): void {
    for (let spare = this.used; spare < this.pictures.length; spare++) this.pictures[spare].visible = false;
    this.lettering.endFrame();
  }

  /** The picture is the caller's to tint, turn and scale until the frame ends. It lands on a whole device pixel. */
  draw(frame: Phaser.Textures.Frame, x: number, y: number, depth: number): Picture {
    const { zoom } = this.camera;
    if (this.used === this.pictures.length) this.pictures.push(this.scene.add.image(0, 0, "__WHITE"));
    const picture = this.pictures[this.used++];
    if (picture.frame !== frame) picture.setFrame(frame);
    if (picture.depth !== depth) picture.depth = depth;
    if (picture.tintTopLeft !== 0xffffff || picture.tintMode !== Phaser.TintModes.MULTIPLY) picture.clearTint();
    picture.x = Math.round(x * zoom) / zoom;
    picture.y = Math.round(y * zoom) / zoom;
    return picture.setScale(1).setRotation(0).setAlpha(1).setVisible(true);
  }

  effect(name: EffectName, elapsedMs: number, { x, y }: Point, depth: number): Picture {
    return this.draw(this.wardrobe.effect(name, elapsedMs), x, y, depth);
  }

  shadow({ x, y }: Point, width: number, height: number): Picture {
    return this.draw(this.wardrobe.effect("shadow"), x, y, DEPTHS.shadows).setDisplaySize(width, height);
  }

  box({ x, y, width, height }: Rectangle, color: number, depth: number): Picture {
    return this.draw(this.white, x, y, depth).setOrigin(0).setDisplaySize(width, height).setTint(color);
  }

  /** Centred over the point. */
  words(text: string, style: TextStyle, { x, y }: Point): Picture {
    const { display, zoom } = this.camera;
    return this.draw(this.lettering.frameOf(text, style, display.pixelRatio), x, y, DEPTHS.words).setScale(1 / zoom);
  }
}
