import type { Point } from "@surefoot/nav";
import type { AtlasFrame, SheetFiles } from "@surefoot/protocol";
import type Phaser from "phaser";
import { artUrl } from "../art.ts";
import { fetchJson } from "../link/fetch-json.ts";
import { createCanvasContext } from "./canvas.ts";

/** Faint enough to let a ghost be picked, and no fainter. */
const PICKABLE_ALPHA = 48;

/** A picture on the graphics card, cut into the frames of its sheet. */
export class Atlas<Sheet extends { frames: AtlasFrame[] }> {
  readonly sheet: Sheet;
  readonly frames: Phaser.Textures.Frame[];
  private readonly image: HTMLImageElement;
  /** The alpha of each frame that has been asked about. */
  private readonly masks = new Map<number, Uint8ClampedArray>();
  private readonly solids = new Map<number, Point[]>();

  static async load<Sheet extends { frames: AtlasFrame[] }>(
    textures: Phaser.Textures.TextureManager,
    files: SheetFiles,
  ): Promise<Atlas<Sheet>> {
    const image = new Image();
    image.src = artUrl(files.image);
    const [sheet] = await Promise.all([fetchJson<Sheet>(artUrl(files.sheet)), image.decode()]);
    return new Atlas(textures.addImage(files.image, image) as Phaser.Textures.Texture, image, sheet);
  }

  private constructor(texture: Phaser.Textures.Texture, image: HTMLImageElement, sheet: Sheet) {
    this.sheet = sheet;
    this.image = image;
    this.frames = sheet.frames.map(([x, y, width, height, originX, originY], index) =>
      Object.assign(texture.add(index, 0, x, y, width, height) as Phaser.Textures.Frame, {
        customPivot: true,
        pivotX: originX / width,
        pivotY: originY / height,
      }),
    );
  }

  /** Whether a frame has a solid pixel within `slackPixels` of a point that is measured from its origin. */
  isSolidNear(index: number, point: Point, slackPixels: number): boolean {
    const [, , width, height, originX, originY] = this.sheet.frames[index];
    const x = Math.floor(point.x + originX);
    const y = Math.floor(point.y + originY);
    const slack = Math.round(slackPixels);
    for (let row = Math.max(0, y - slack); row <= Math.min(height - 1, y + slack); row++) {
      for (let column = Math.max(0, x - slack); column <= Math.min(width - 1, x + slack); column++) {
        if (this.maskOf(index)[row * width + column] >= PICKABLE_ALPHA) return true;
      }
    }
    return false;
  }

  /** The middles of a frame's solid pixels, measured from its origin. */
  solidPixelsOf(index: number): Point[] {
    const known = this.solids.get(index);
    if (known) return known;
    const [, , width, , originX, originY] = this.sheet.frames[index];
    const pixels = [...this.maskOf(index)].flatMap((alpha, at) =>
      alpha < PICKABLE_ALPHA ? [] : { x: (at % width) - originX + 0.5, y: Math.floor(at / width) - originY + 0.5 },
    );
    this.solids.set(index, pixels);
    return pixels;
  }

  private maskOf(index: number): Uint8ClampedArray {
    const known = this.masks.get(index);
    if (known) return known;
    const [x, y, width, height] = this.sheet.frames[index];
    const context = createCanvasContext(width, height, { willReadFrequently: true });
    context.drawImage(this.image, -x, -y);
    const mask = context.getImageData(0, 0, width, height).data.filter((_, byte) => byte % 4 === 3);
    this.masks.set(index, mask);
    return mask;
  }
}
