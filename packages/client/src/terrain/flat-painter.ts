import type { Box, LayerLook } from "@surefoot/maps";
import type { Point } from "@surefoot/nav";
import Phaser from "phaser";
import { covers, HERO_BODY, stepFade } from "./cover.ts";
import { flatDepth } from "./depths.ts";
import type { LayerFrame, Painter, Placed } from "./painter.ts";
import { QuadMesh } from "./quad-mesh.ts";
import { PEEPHOLE_SHADER, SOLID_SHADER } from "./quad-shader.ts";

/** At a fractional zoom a screen pixel's middle can fall on a border of art pixels, and two diamonds both leave it out. */
const OFF_BORDERS_PIXELS = 0.19;

/**
 * Moves the window's corner so that the layer's own, `mapPixels` before it, lies on a whole one. Art
 * pixels then keep one size however the layer is shifted, and tiles of a whole number of screen pixels leave no seams.
 */
function snapped(corner: number, mapPixels: number, zoom: number): number {
  const fromOrigin = zoom * mapPixels;
  return Math.round(corner - fromOrigin) + fromOrigin + (Number.isInteger(zoom) ? 0 : OFF_BORDERS_PIXELS);
}

/** Paints a layer that lies wholly under or wholly over the actors, as one mesh. */
export class FlatPainter implements Painter {
  readonly #look: LayerLook;
  readonly #renderer: Phaser.Renderer.WebGL.WebGLRenderer;
  readonly #mesh: QuadMesh;
  /** Stands for the mesh in the display list, at the window's corner. */
  readonly #anchor: Phaser.GameObjects.Extern;
  #corner: Point = { x: 0, y: 0 };
  #placed: Placed[] = [];
  #peephole: Point = { x: 0, y: 0 };
  #fade = 0;

  constructor(scene: Phaser.Scene, look: LayerLook, layerIndex: number) {
    this.#look = look;
    this.#renderer = scene.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
    this.#mesh = new QuadMesh(this.#renderer);
    this.#anchor = scene.add.extern().setDepth(flatDepth(look.level, layerIndex)).setVisible(false);
    this.#anchor.setBlendMode(look.blend.toUpperCase());
    // This step takes the place of the Extern's own, which resets all of Phaser's WebGL state.
    this.#anchor.addRenderStep((_renderer, _anchor, context) => this.#draw(context), 0);
  }

  show(placed: Placed[], window: Box): void {
    this.#corner = { x: Math.round(window.x), y: Math.round(window.y) };
    this.#mesh.fill(placed, this.#corner);
    this.#anchor.setVisible(placed.length > 0);
    if (this.#look.level === "above") this.#placed = placed;
  }

  update({ shift, hero, elapsedMs }: LayerFrame): void {
    this.#anchor.setPosition(this.#corner.x + shift.x, this.#corner.y + shift.y);
    if (this.#look.level !== "above") return;
    this.#fade = stepFade(this.#fade, hero !== undefined && covers(this.#placed, hero), elapsedMs);
    if (hero) this.#peephole = { x: hero.x, y: hero.y + HERO_BODY.y + HERO_BODY.height / 2 };
  }

  destroy(): void {
    this.#anchor.destroy();
    this.#mesh.destroy();
  }

  #draw(context: Phaser.Renderer.WebGL.DrawingContext): void {
    const renderer = this.#renderer;
    const program = renderer.shaderProgramFactory.getShaderProgram(
      this.#fade > 0 ? PEEPHOLE_SHADER : SOLID_SHADER,
      [],
      [],
    );
    if (program.compiling) program.checkParallelCompile();
    if (program.compiling) return;

    renderer.renderNodes.startStandAloneRender();
    renderer.setProjectionMatrixFromDrawingContext(context);
    const camera = context.camera as Phaser.Cameras.Scene2D.Camera;
    const { a, b, c, d, tx, ty } = Phaser.GameObjects.GetCalcMatrix(
      this.#anchor,
      camera,
      undefined,
      !context.useCanvas,
    ).calc;
    const { tint, opacity } = this.#look;
    program.setUniform("uProjection", renderer.projectionMatrix.val);
    program.setUniform("uAxes", [a, b, c, d]);
    program.setUniform("uOrigin", [snapped(tx, this.#corner.x, a), snapped(ty, this.#corner.y, d)]);
    program.setUniform("uColor", [tint[0] * opacity, tint[1] * opacity, tint[2] * opacity, opacity]);
    program.setUniform("uPage", 0);
    program.setUniform("uPeephole", [this.#peephole.x - this.#corner.x, this.#peephole.y - this.#corner.y, this.#fade]);
    this.#mesh.draw(context, program);
  }
}
