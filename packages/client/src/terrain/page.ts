import type { Cutout } from "@surefoot/maps";
import Phaser from "phaser";

/** Shadows and glass are fainter than this, and hide nobody. */
const OPAQUE_ALPHA = 128;

/** One picture of packed sprites. The bitmap is kept, for Phaser uploads it again after losing its WebGL context. */
export class Page {
  readonly #textures: Phaser.Textures.TextureManager;
  readonly #bitmap: ImageBitmap;
  readonly #frames = new Map<Cutout, Phaser.Textures.Frame>();
  readonly #alphas = new Map<Cutout, Uint8ClampedArray>();
  #texture: Phaser.Textures.Texture | undefined;

  /** WebGL takes a bitmap as it is, so it is decoded the way Phaser wants its textures: bottom row first. */
  static async decode(textures: Phaser.Textures.TextureManager, picture: ImageBitmapSource): Promise<Page> {
    const options = { imageOrientation: "flipY", premultiplyAlpha: "premultiply" } as const;
    return new Page(textures, await createImageBitmap(picture, options));
  }

  private constructor(textures: Phaser.Textures.TextureManager, bitmap: ImageBitmap) {
    this.#textures = textures;
    this.#bitmap = bitmap;
  }

  /** Uploaded when first drawn, so that pages which arrive together do not all cost the same frame. */
  get texture(): Phaser.Textures.Texture {
    if (!this.#texture) {
      const source = this.#bitmap as unknown as HTMLImageElement;
      this.#texture = this.#textures.addImage(Phaser.Utils.String.UUID(), source) as Phaser.Textures.Texture;
      this.#texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    }
    return this.#texture;
  }

  frameOf(cutout: Cutout): Phaser.Textures.Frame {
    let frame = this.#frames.get(cutout);
    if (!frame) {
      const [, x, y, width, height] = cutout;
      frame = this.texture.add(`cutout ${this.#frames.size}`, 0, x, y, width, height) as Phaser.Textures.Frame;
      this.#frames.set(cutout, frame);
    }
    return frame;
  }

  /** `x` and `y` are pixels of the sprite that the cutout belongs to. */
  isOpaqueAt(cutout: Cutout, x: number, y: number): boolean {
    const [, , , width, height, left, top] = cutout;
    const column = Math.floor(x - left);
    const row = Math.floor(y - top);
    if (column < 0 || row < 0 || column >= width || row >= height) return false;
    const alphas = this.#alphas.get(cutout) ?? this.#readAlphas(cutout);
    return alphas[(height - 1 - row) * width + column] >= OPAQUE_ALPHA;
  }

  destroy(): void {
    if (this.#texture) this.#textures.remove(this.#texture);
    this.#bitmap.close();
  }

  #readAlphas(cutout: Cutout): Uint8ClampedArray {
    const [, x, y, width, height] = cutout;
    const canvas = new OffscreenCanvas(width, height);
    const context = canvas.getContext("2d", { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
    context.drawImage(this.#bitmap, -x, y + height - this.#bitmap.height);
    const { data } = context.getImageData(0, 0, width, height);
    const alphas = new Uint8ClampedArray(width * height).map((_, at) => data[at * 4 + 3]);
    this.#alphas.set(cutout, alphas);
    return alphas;
  }
}
