import type { Point } from "@surefoot/nav";
import Phaser from "phaser";
import type { Page } from "./page.ts";
import type { Placed } from "./painter.ts";

type Renderer = Phaser.Renderer.WebGL.WebGLRenderer;
type Program = Phaser.Renderer.WebGL.Wrappers.WebGLProgramWrapper;
type Vertices = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper;

/** Phaser's published types for its vertex layouts and arrays disagree with its source, hence the casts here. */
const VertexLayout = Phaser.Renderer.WebGL.Wrappers.WebGLVertexBufferLayoutWrapper as unknown as new (
  renderer: Renderer,
  layout: object,
) => Vertices;

const ATTRIBUTES = { inPosition: 2, inTexel: 2, inOpacity: 1 };
const VERTEX_FLOATS = 5;
/** Two triangles, as fractions of a cutout's width and height. */
const CORNERS_ACROSS = [0, 1, 0, 0, 1, 1];
const CORNERS_DOWN = [0, 0, 1, 1, 0, 1];
const QUAD_VERTICES = CORNERS_ACROSS.length;
/** A screen pixel exactly on a tile's edge must not show what lies beside the tile in its page. */
const INSET_TEXELS = 1 / 128;

/** Quads that stay on the GPU between frames, in Phaser's wrappers, which it rebuilds after losing its context. */
export class QuadMesh {
  readonly #renderer: Renderer;
  readonly #vertices: Vertices;
  readonly #arrays = new Map<Program, Phaser.Renderer.WebGL.Wrappers.WebGLVAOWrapper>();
  #runs: { page: Page; first: number; count: number }[] = [];

  constructor(renderer: Renderer) {
    this.#renderer = renderer;
    const layout = Object.entries(ATTRIBUTES).map(([name, size]) => ({ name, size, type: "FLOAT", normalized: false }));
    this.#vertices = new VertexLayout(renderer, { usage: "DYNAMIC_DRAW", count: QUAD_VERTICES, layout });
  }

  /** Positions are stored from a nearby origin: far out on a large map, 32-bit floats would open seams. */
  fill(placed: Placed[], origin: Point): void {
    const { buffer } = this.#vertices;
    const bytes = placed.length * QUAD_VERTICES * VERTEX_FLOATS * Float32Array.BYTES_PER_ELEMENT;
    if (bytes > buffer.dataBuffer.byteLength) buffer.resize(2 * bytes);
    const floats = buffer.viewF32 as Float32Array;
    this.#runs = [];
    let [at, pageWidth, pageHeight] = [0, 1, 1];
    for (const { page, cutout, matrix, x, y, opacity } of placed) {
      if (this.#runs.at(-1)?.page !== page) {
        this.#runs.push({ page, first: at / VERTEX_FLOATS, count: 0 });
        ({ width: pageWidth, height: pageHeight } = page.texture.source[0]);
      }
      this.#runs[this.#runs.length - 1].count += QUAD_VERTICES;
      for (let corner = 0; corner < QUAD_VERTICES; corner++) {
        const across = CORNERS_ACROSS[corner];
        const down = CORNERS_DOWN[corner];
        const u = cutout[5] + across * cutout[3];
        const v = cutout[6] + down * cutout[4];
        floats[at++] = matrix[0] * u + matrix[2] * v + matrix[4] + x - origin.x;
        floats[at++] = matrix[1] * u + matrix[3] * v + matrix[5] + y - origin.y;
        floats[at++] = (cutout[1] + INSET_TEXELS + across * (cutout[3] - 2 * INSET_TEXELS)) / pageWidth;
        floats[at++] = 1 - (cutout[2] + INSET_TEXELS + down * (cutout[4] - 2 * INSET_TEXELS)) / pageHeight;
        floats[at++] = opacity;
      }
    }
    if (bytes > 0) buffer.update(bytes);
  }

  draw(context: Phaser.Renderer.WebGL.DrawingContext, program: Program): void {
    const renderer = this.#renderer;
    const array = this.#arrays.get(program) ?? renderer.createVAO(program, null as never, [this.#vertices as never]);
    this.#arrays.set(program, array);
    for (const { page, first, count } of this.#runs) {
      const textures = [page.texture.source[0].glTexture as Phaser.Renderer.WebGL.Wrappers.WebGLTextureWrapper];
      renderer.drawInstancedArrays(context, textures, program, array, first, count, 1, renderer.gl.TRIANGLES);
    }
  }

  destroy(): void {
    this.#renderer.glWrapper.updateVAO({ vao: null as never });
    for (const array of this.#arrays.values()) {
      Phaser.Utils.Array.Remove(this.#renderer.glVAOWrappers, array);
      array.destroy();
    }
    this.#renderer.deleteBuffer(this.#vertices.buffer);
  }
}
