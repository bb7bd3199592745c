import type { Tileset } from "../document.ts";
import type { DecodedImage } from "../map-source.ts";
import { createTileFinder, type FoundTile, GID_MASK, type TileFinder } from "../tiles.ts";
import type { ImageContent } from "./draft.ts";
import { type Box, union } from "./geometry.ts";
import type { ImageShelf } from "./image-shelf.ts";
import { paintedBounds, resized, type ScenePicture } from "./picture.ts";

/** A sprite before it is packed. Its frames have one size. */
export interface LooseSprite {
  frames: ScenePicture[];
  durationsMs: number[] | undefined;
  /** What is not transparent, over all frames. */
  bounds: Box;
}

/** Collects the sprites that a map really shows, so that nothing else of its images is sent. */
export class SpriteBook {
  readonly sprites: LooseSprite[] = [];
  /** The image layers that have been cut into sprites, by all that decides how. */
  readonly imageContents = new Map<string, ImageContent | undefined>();
  readonly findTile: TileFinder;
  readonly shelf: ImageShelf;
  readonly #spriteByGid = new Map<number, number | undefined>();
  readonly #pictureByGid = new Map<number, DecodedImage | undefined>();

  constructor(tilesets: Tileset[], shelf: ImageShelf) {
    this.findTile = createTileFinder(tilesets);
    this.shelf = shelf;
  }

  /** The new sprite's index; undefined if every frame is blank. */
  add(frames: ScenePicture[], durationsMs?: number[]): number | undefined {
    const painted = frames.flatMap(
      (frame) => paintedBounds(frame, { x: 0, y: 0, width: frame.width, height: frame.height }) ?? [],
    );
    return painted.length === 0
      ? undefined
      : this.sprites.push({ frames, durationsMs, bounds: painted.reduce(union) }) - 1;
  }

  async spriteOf(flaggedGid: number): Promise<number | undefined> {
    const gid = flaggedGid & GID_MASK;
    if (!this.#spriteByGid.has(gid)) this.#spriteByGid.set(gid, await this.#addTile(gid));
    return this.#spriteByGid.get(gid);
  }

  /** The tile's own picture, whatever its animation shows. */
  async pictureOf(flaggedGid: number): Promise<DecodedImage | undefined> {
    const gid = flaggedGid & GID_MASK;
    if (!this.#pictureByGid.has(gid)) {
      const found = this.findTile(gid);
      this.#pictureByGid.set(gid, found && (await this.#cut(found)));
    }
    return this.#pictureByGid.get(gid);
  }

  /** What `pictureOf` has given, as it has for every tile that is drawn. */
  knownPictureOf(flaggedGid: number): DecodedImage | undefined {
    return this.#pictureByGid.get(flaggedGid & GID_MASK);
  }

  async #addTile(gid: number): Promise<number | undefined> {
    const found = this.findTile(gid);
    const still = await this.pictureOf(gid);
    if (!found || !still) return undefined;
    const frames: DecodedImage[] = [];
    const durationsMs: number[] = [];
    for (const { tileid, duration } of found.tile?.animation ?? []) {
      const picture = await this.pictureOf(found.tileset.firstgid + tileid);
      const fits = picture?.width === still.width && picture.height === still.height;
      if (!picture || !(fits || this.shelf.affords(still))) continue;
      frames.push(resized(picture, still.width, still.height));
      durationsMs.push(Math.max(0, duration));
    }
    return durationsMs.some(Boolean) ? this.add(frames, durationsMs) : this.add([frames[0] ?? still]);
  }

  async #cut({ tileset, id, tile, width, height }: FoundTile): Promise<DecodedImage | undefined> {
    if (!tileset.image) {
      const image = tile && (await this.shelf.imageOf(tile, tile.transparentcolor ?? tileset.transparentcolor));
      return image && this.shelf.cut(image, { x: tile?.x ?? 0, y: tile?.y ?? 0, width, height });
    }
    const image = await this.shelf.imageOf(tileset);
    if (!image) return undefined;
    // Like Tiled, believe the image rather than a column count that was saved when it had another size.
    const { margin, spacing } = tileset;
    const columns = Math.max(1, Math.floor((image.width - margin + spacing) / (width + spacing)));
    const x = margin + (id % columns) * (width + spacing);
    const y = margin + Math.floor(id / columns) * (height + spacing);
    const picture = this.shelf.cut(image, { x, y, width, height });
    if (picture) await this.shelf.applyMask(picture, tile);
    return picture;
  }
}
