import { deflateSync } from "node:zlib";
import { encodePng, type Layout } from "@surefoot/maps";
import type { Picture } from "../baker/picture.ts";
import { feetOf } from "../scenery/scenery.ts";
import { scenerySheet } from "../scenery/scenery-sheets.ts";
import { TILE_PIXELS } from "../terrain/texel.ts";
import type { Files, TileSheet } from "../terrain/tile-sheet.ts";
import type { Spot } from "./areas.ts";
import type { Placed } from "./site.ts";

type Values = Record<string, string | number | boolean>;
/** Whatever else Tiled's JSON may say of a map or a layer. */
type Fields = Record<string, unknown>;

function propertiesOf(values: Values): object[] {
  const typeOf = (value: unknown): string =>
    typeof value === "string" ? "string" : typeof value === "number" ? "float" : "bool";
  return Object.entries(values).map(([name, value]) => ({ name, type: typeOf(value), value }));
}

/** Layer fields that say whether it is drawn under the actors or among them. */
export function atDepth(depth: "ground" | "sorted"): Fields {
  return { properties: propertiesOf({ depth }) };
}

/** A Tiled map, built a layer at a time from the bottom up, with the tilesets and images that it uses. */
export class TiledMap {
  readonly #layout: Layout;
  readonly #sheets = new Set<TileSheet>();
  /** A tile's gid is known only once every sheet is full, so layers are finished last. */
  readonly #layers: (() => Fields)[] = [];
  readonly #images: Files = {};
  readonly #markers: object[] = [];
  #lastObjectId = 0;

  static ofSquares(width: number, height: number): TiledMap {
    return new TiledMap({ orientation: "orthogonal", width, height, tileWidth: TILE_PIXELS, tileHeight: TILE_PIXELS });
  }

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  addTiles(
    name: string,
    sheet: TileSheet,
    idAt: (x: number, y: number) => number | undefined,
    fields: Fields = {},
  ): void {
    const { width, height } = this.#layout;
    const ids = Array.from({ length: width * height }, (_, cell) => idAt(cell % width, Math.floor(cell / width)));
    this.#sheets.add(sheet);
    this.#layers.push(() => {
      const firstGid = this.#firstGidOf(sheet);
      const data = deflateSync(Uint32Array.from(ids, (id) => (id === undefined ? 0 : firstGid + id))).toString(
        "base64",
      );
      return { type: "tilelayer", name, width, height, encoding: "base64", compression: "zlib", data, ...fields };
    });
  }

  /** Things are baked into one tileset for each of their kinds' `sheet`, whose name gets the prefix. */
  addScenery(name: string, sheetPrefix: string, placed: readonly Placed[], fields: Fields = {}): void {
    const props = [...Map.groupBy(placed, ({ kind }) => kind.sheet)].flatMap(([sheetName, members]) => {
      const kinds = [...new Set(members.map(({ kind }) => kind))];
      const { sheet, tileWidth: width, tileHeight: height, idOf } = scenerySheet(sheetPrefix + sheetName, kinds);
      this.#sheets.add(sheet);
      return members.map((member) => {
        const object = { id: ++this.#lastObjectId, ...this.#feetOf(member), width, height, visible: true };
        return () => ({ ...object, gid: this.#firstGidOf(sheet) + idOf(member.kind, member.variant) });
      });
    });
    this.#layers.push(() => ({
      type: "objectgroup",
      name,
      draworder: "topdown",
      objects: props.map((prop) => prop()),
      ...fields,
    }));
  }

  addImage(name: string, picture: Picture, fields: Fields): void {
    const image = `${name}.png`;
    this.#images[image] = encodePng(picture);
    this.#layers.push(() => ({
      type: "imagelayer",
      name,
      image,
      imagewidth: picture.width,
      imageheight: picture.height,
      ...fields,
    }));
  }

  /** An object that the game reads rather than draws: a point, or a rectangle of `size` cells about it. */
  mark(type: string, name: string, [x, y]: Spot, values: Values = {}, size?: Spot, fields: Fields = {}): void {
    const [width, height] = (size ?? [0, 0]).map((cells) => cells * this.#layout.tileHeight);
    const centre = this.#positionOf([x, y]);
    const shape = { x: centre.x - width / 2, y: centre.y - height / 2, width, height, point: !size, ...fields };
    this.#markers.push({
      id: ++this.#lastObjectId,
      type,
      name,
      ...shape,
      visible: true,
      properties: propertiesOf(values),
    });
  }

  /** An animal's `patrol` refers to this by its name. */
  markPath(name: string, shape: "polyline" | "polygon", spots: readonly Spot[]): void {
    const points = spots.map((spot) => this.#positionOf(spot));
    this.#markers.push({ id: ++this.#lastObjectId, name, x: 0, y: 0, [shape]: points, visible: true });
  }

  files(id: string, values: Values, fields: Fields = {}): Files {
    const { orientation, width, height, tileWidth, tileHeight } = this.#layout;
    const markers = { type: "objectgroup", name: "markers", draworder: "index", objects: this.#markers };
    const layers = [...this.#layers.map((finish) => finish()), markers];
    const sheets = [...this.#sheets];
    const map = {
      type: "map",
      version: "1.8",
      orientation,
      renderorder: "right-down",
      infinite: false,
      width,
      height,
      tilewidth: tileWidth,
      tileheight: tileHeight,
      nextlayerid: layers.length + 1,
      nextobjectid: this.#lastObjectId + 1,
      properties: propertiesOf(values),
      ...fields,
      tilesets: sheets.map((sheet) => ({ firstgid: this.#firstGidOf(sheet), source: `${sheet.name}.tsj` })),
      layers: layers.map((layer, index) => ({ id: index + 1, x: 0, y: 0, opacity: 1, visible: true, ...layer })),
    };
    return Object.assign({ [`${id}.tmj`]: JSON.stringify(map) }, this.#images, ...sheets.map((sheet) => sheet.files()));
  }

  #firstGidOf(sheet: TileSheet): number {
    const sheets = [...this.#sheets];
    return sheets.slice(0, sheets.indexOf(sheet)).reduce((sum, { capacity }) => sum + capacity, 1);
  }

  /** Tiled measures both axes of an isometric map in tile heights. */
  #positionOf([x, y]: Spot): { x: number; y: number } {
    return { x: (x + 0.5) * this.#layout.tileHeight, y: (y + 0.5) * this.#layout.tileHeight };
  }

  #feetOf({ kind, at }: Placed): { x: number; y: number } {
    if (this.#layout.orientation === "isometric") return this.#positionOf(at);
    const [corner, feet] = [this.#positionOf([at[0] - 0.5, at[1] - 0.5]), feetOf(kind)];
    return { x: corner.x + feet.x, y: corner.y + feet.y };
  }
}
