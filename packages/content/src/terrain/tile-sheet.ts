import { encodePng } from "@surefoot/maps";
import { createPicture, drawPicture, type Picture, paintPixel } from "../baker/picture.ts";
import { type Rgba, Texel, TILE_PIXELS } from "./texel.ts";

/** Files by name. */
export type Files = Record<string, Uint8Array | string>;

/** Whatever Tiled's JSON says of one tile, apart from its id. */
type TileFields = Record<string, unknown>;

export const COLLIDES: TileFields = { properties: [{ name: "collides", type: "bool", value: true }] };
export const SLIPPERY: TileFields = { properties: [{ name: "ice", type: "bool", value: true }] };

/** Paints one terrain tile; each painter goes over the one before. */
export function paintTile(variant: number, ...painters: ((texel: Texel) => Rgba)[]): Picture {
  const picture = createPicture(TILE_PIXELS, TILE_PIXELS);
  for (let y = 0; y < TILE_PIXELS; y++) {
    for (let x = 0; x < TILE_PIXELS; x++) {
      for (const paint of painters) {
        const rgba = paint(new Texel(x, y, variant));
        paintPixel(picture, x, y, rgba >>> 8, (rgba & 255) / 255);
      }
    }
  }
  return picture;
}

/** Pictures of one size that become a Tiled tileset and its image. */
export class TileSheet {
  readonly name: string;
  /** Further fields of the tileset. */
  readonly fields: Record<string, unknown> = {};
  readonly #pictures: Picture[] = [];
  readonly #tiles = new Map<number, TileFields>();
  readonly #ids = new Map<string, number>();

  constructor(name: string) {
    this.name = name;
  }

  get count(): number {
    return this.#pictures.length;
  }

  /** Returns the tile's id. */
  add(picture: Picture, fields: TileFields = {}): number {
    if (Object.keys(fields).length > 0) this.describe(this.count, fields);
    return this.#pictures.push(picture) - 1;
  }

  describe(id: number, fields: TileFields): void {
    this.#tiles.set(id, { id, ...this.#tiles.get(id), ...fields });
  }

  /** The id that `draw` gave when first called with this key. Each key has its own seed for textures. */
  once(key: string, draw: (seed: number) => number): number {
    const id = this.#ids.get(key) ?? draw(this.count);
    this.#ids.set(key, id);
    return id;
  }

  /** How many tiles the image has room for, which is how many ids Tiled gives the tileset. */
  get capacity(): number {
    return this.#columns * Math.ceil(this.count / this.#columns);
  }

  get #columns(): number {
    const { width, height } = this.#pictures[0];
    return Math.ceil(Math.sqrt((this.count * height) / width));
  }

  files(): Files {
    const { name, capacity } = this;
    const { width, height } = this.#pictures[0];
    const columns = this.#columns;
    const image = createPicture(columns * width, (capacity / columns) * height);
    for (const [id, picture] of this.#pictures.entries()) {
      drawPicture(image, picture, (id % columns) * width, Math.floor(id / columns) * height);
    }
    const tileset = {
      type: "tileset",
      version: "1.8",
      name,
      image: `${name}.png`,
      imagewidth: image.width,
      imageheight: image.height,
      tilewidth: width,
      tileheight: height,
      tilecount: capacity,
      columns,
      margin: 0,
      spacing: 0,
      tiles: [...this.#tiles].sort(([a], [b]) => a - b).map(([, tile]) => tile),
      ...this.fields,
    };
    return { [`${name}.tsj`]: JSON.stringify(tileset), [tileset.image]: encodePng(image) };
  }
}
