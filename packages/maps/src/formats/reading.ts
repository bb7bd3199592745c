import type { Layer, MapDocument } from "../document.ts";
import { checkImageSize, LIMITS, megapixels } from "../limits.ts";
import { describeProblem, locating, MapError } from "../map-error.ts";
import type { ImageSize, MapSource } from "../map-source.ts";

type MapFormat = "tmx" | "tmj" | "obstacle-table" | "moving-ai" | "maze" | "picture";

export interface ReadMap {
  document: MapDocument;
  format: MapFormat;
  /** The layer that holds an obstacle table found beside a Tiled map, and so is not the file's own. */
  addedLayer?: Layer;
  warnings: string[];
}

/** The files and the warnings of one map while it is being read. */
export class Reading {
  readonly source: MapSource;
  readonly warnings: string[] = [];
  #imagePixels = 0;

  constructor(source: MapSource) {
    this.source = source;
  }

  warn(file: string, place: string | undefined, cause: string): void {
    this.warnings.push(describeProblem(file, place, cause));
  }

  bytes(path: string): Promise<Uint8Array> {
    return locating(path, undefined, () => this.source.read(path));
  }

  /** `check` may refuse the file before it is decoded, by throwing a cause. */
  async text(path: string, check?: (bytes: Uint8Array) => void): Promise<string> {
    const bytes = await this.bytes(path);
    await locating(path, "size", () => check?.(bytes));
    const text = new TextDecoder().decode(bytes);
    if (!/\S/.test(text)) throw new MapError(path, "line 1", "the file is empty");
    return text;
  }

  /** The text of a file that another one names; if it cannot be had, the fault lies with that other file. */
  async companionText(path: string, namedBy: string, place: string): Promise<string> {
    return this.text(path).catch((error: Error) => {
      throw new MapError(namedBy, place, error.message);
    });
  }

  /** A map can be walked without one of its images, so only an oversized image stops it. */
  async imageSize(path: string, namedBy: string, place: string | undefined): Promise<ImageSize | undefined> {
    const name = path.startsWith("data:") ? `embedded in ${namedBy}` : path;
    let size: ImageSize;
    try {
      size = this.source.measureImage(await this.source.read(path));
    } catch (error) {
      this.warn(namedBy, place, `the image ${name} is left out: ${(error as Error).message}`);
      return undefined;
    }
    await locating(name, "header", () => checkImageSize(size.width, size.height));
    this.#imagePixels += size.width * size.height;
    if (this.#imagePixels > LIMITS.mapImagePixels) {
      throw new MapError(namedBy, place, `the limit for all of a map's images is ${megapixels(LIMITS.mapImagePixels)}`);
    }
    return size;
  }
}
