import type { HasImage, HasProperties } from "../document.ts";
import { LIMITS, megapixels } from "../limits.ts";
import type { DecodedImage, ImageSize, MapSource } from "../map-source.ts";
import { textProperty } from "../properties.ts";
import { parseColor } from "./color.ts";
import type { Box } from "./geometry.ts";
import { cropped } from "./picture.ts";

/** Each pixel counts as it is decoded and again as it is cut out. The art that would pass this is left out. */
const MAX_PIXELS = 2 * LIMITS.mapImagePixels;

/** A map's images, each decoded once, with colour keys and masks turned into transparency. */
export class ImageShelf {
  readonly warnings = new Set<string>();
  readonly #source: MapSource;
  readonly #images = new Map<string, Promise<DecodedImage | undefined>>();
  #shelvedPixels = 0;
  #pixelsLeft = MAX_PIXELS;

  constructor(source: MapSource) {
    this.#source = source;
  }

  /** The image of a tileset, a tile or an image layer; undefined if it has none or it cannot be read. */
  async imageOf(owner: HasImage & HasProperties, colorKey = owner.transparentcolor): Promise<DecodedImage | undefined> {
    if (!owner.image) return undefined;
    const key = JSON.stringify([owner.image, colorKey, textProperty(owner, "mask")]);
    if (!this.#images.has(key)) this.#images.set(key, this.#shelve(owner.image, colorKey, owner));
    return this.#images.get(key);
  }

  /** Forgets what has been cut from the images, once none of it is in use. */
  restock(): void {
    this.#pixelsLeft = MAX_PIXELS - this.#shelvedPixels;
  }

  cut(image: DecodedImage, box: Box): DecodedImage | undefined {
    return box.width > 0 && box.height > 0 && this.affords(box) ? cropped(image, box) : undefined;
  }

  /** Clears the picture wherever the image named by the owner's `mask` property is light. */
  async applyMask(picture: DecodedImage, owner: HasProperties | undefined): Promise<void> {
    const path = textProperty(owner, "mask");
    const mask = path && (await this.#decode(path));
    if (!mask) return;
    if (mask.width !== picture.width || mask.height !== picture.height) {
      this.warnings.add(
        `${path}: the mask is ${mask.width}×${mask.height} but its image is ${picture.width}×${picture.height}, so it is not used`,
      );
      return;
    }
    const { data } = mask;
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] + data[at + 1] + data[at + 2] >= 384 || data[at + 3] < 128) picture.data[at + 3] = 0;
    }
  }

  async #shelve(path: string, colorKey: string | undefined, owner: HasProperties): Promise<DecodedImage | undefined> {
    const image = await this.#decode(path);
    if (!image) return undefined;
    this.#shelvedPixels += image.width * image.height;
    clearColor(image, colorKey);
    await this.applyMask(image, owner);
    return image;
  }

  async #decode(path: string): Promise<DecodedImage | undefined> {
    try {
      const bytes = await this.#source.read(path);
      return this.affords(this.#source.measureImage(bytes)) ? await this.#source.decodeImage(bytes) : undefined;
    } catch (error) {
      this.warnings.add(`${path}: ${(error as Error).message}; the map is drawn without it`);
      return undefined;
    }
  }

  /** Counts a picture that is about to be made against the map's allowance. */
  affords({ width, height }: ImageSize): boolean {
    if (width * height > this.#pixelsLeft) {
      this.warnings.add(`the map's art has more than ${megapixels(MAX_PIXELS)}; it is drawn without the rest`);
      return false;
    }
    this.#pixelsLeft -= width * height;
    return true;
  }
}

function clearColor({ data }: DecodedImage, colorKey: string | undefined): void {
  const color = parseColor(colorKey);
  if (!color) return;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] === color[0] && data[at + 1] === color[1] && data[at + 2] === color[2]) data[at + 3] = 0;
  }
}
