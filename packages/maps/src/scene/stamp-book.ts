import { type Grid, isBlocked } from "@surefoot/nav";
import type { TileLayer } from "../document.ts";
import { isObstacleLayer } from "../layers.ts";
import type { DecodedImage } from "../map-source.ts";
import type { TileContent } from "./draft.ts";
import { type Box, contains, transformedBounds, union } from "./geometry.ts";
import type { Stamp } from "./manifest.ts";
import { isOpaque } from "./picture.ts";
import type { SpriteBook } from "./sprite-book.ts";
import { stampMatrix } from "./tile-matrix.ts";
import { type TiledPlane, tileBox } from "./tile-order.ts";

export interface StampEntry {
  index: number;
  bounds: Box;
  staysInCell: boolean;
  /** Nothing that stays in the same cell shows through it. */
  hidesCell: boolean;
}

/** Collects a stamp for each tile, in each of its flips, that the tile layers use. */
export class StampBook {
  readonly stamps: Stamp[] = [];
  /** By gid with its flags. Blank tiles have none. */
  readonly entries = new Map<number, StampEntry>();
  readonly #sprites: SpriteBook;
  readonly #plane: TiledPlane;

  constructor(sprites: SpriteBook, plane: TiledPlane) {
    this.#sprites = sprites;
    this.#plane = plane;
  }

  /** `gids` are those that it uses. Undefined if the layer has nothing for players to see. */
  async contentOf(layer: TileLayer, gids: number[], grid: Grid): Promise<TileContent | undefined> {
    if (await this.#onlyMarksObstacles(layer, gids)) return undefined;
    for (const gid of gids) if (!this.entries.has(gid)) await this.#add(gid);
    const bounds = gids.flatMap((gid) => this.entries.get(gid)?.bounds ?? []);
    if (bounds.length === 0) return undefined;
    return {
      kind: "tiles",
      gids: layer.data,
      reach: bounds.reduce(union),
      stands: () => this.#stands(layer, gids, grid),
    };
  }

  async #add(gid: number): Promise<void> {
    const found = this.#sprites.findTile(gid);
    const sprite = await this.#sprites.spriteOf(gid);
    if (!found || sprite === undefined) return;
    const matrix = stampMatrix(found, gid, this.#plane.projection);
    const loose = this.#sprites.sprites[sprite];
    const bounds = transformedBounds(loose.bounds, matrix);
    const cell = tileBox(this.#plane.projection);
    const isSquare = this.#plane.layout.orientation === "orthogonal";
    this.entries.set(gid, {
      index: this.stamps.push({ sprite, matrix }) - 1,
      bounds,
      staysInCell: contains(cell, bounds),
      hidesCell: isSquare && contains(bounds, cell) && loose.frames.every(isOpaque),
    });
  }

  /** A collision layer may hold real walls. It is the author's own note if it is see-through or its tiles are plain. */
  async #onlyMarksObstacles(layer: TileLayer, gids: number[]): Promise<boolean> {
    if (!isObstacleLayer(layer)) return false;
    if (layer.opacity < 1) return true;
    for (const gid of gids) {
      const picture = await this.#sprites.pictureOf(gid);
      if (picture && !isPlain(picture)) return false;
    }
    return true;
  }

  #stands({ data }: TileLayer, gids: number[], grid: Grid): boolean {
    const { layout, projection } = this.#plane;
    const tall = new Set(gids.filter((gid) => (this.entries.get(gid)?.bounds.y ?? 0) <= -layout.tileHeight));
    if (tall.size === 0) return false;
    let majority = 0;
    for (let at = 0; at < data.length; at++) {
      if (data[at] === 0) continue;
      const cell = projection.cellOfTile({ x: at % layout.width, y: Math.floor(at / layout.width) });
      majority += tall.has(data[at]) && isBlocked(grid, cell.x, cell.y) ? 1 : -1;
    }
    return majority > 0;
  }
}

/** At most a fill and a border are opaque. */
function isPlain({ data }: DecodedImage): boolean {
  const colors = new Set<number>();
  for (let at = 0; at < data.length && colors.size <= 2; at += 4) {
    if (data[at + 3] === 255) colors.add((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]);
  }
  return colors.size <= 2;
}
