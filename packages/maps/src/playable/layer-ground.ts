import type { Point } from "@surefoot/nav";
import type { Layer, MapObject, TileLayer } from "../document.ts";
import { allLayers, isObstacleLayer, type NestedLayer } from "../layers.ts";
import { flagProperty } from "../properties.ts";
import { GID_MASK } from "../tiles.ts";
import { type MapGeometry, offsetOf } from "./map-geometry.ts";
import { isWalkableObject, type Warn } from "./marked-objects.ts";
import type { Outline } from "./shapes.ts";
import { cellShift, OWN_CELL, tileFootprint } from "./tile-footprints.ts";

/** What a layer blocks: all that is on it, nothing, or what its tiles and objects say. Or it clears what others block. */
type Blocking = "all" | "nothing" | "marked" | "clears";

/** What can be said of a cell, from the weakest to the strongest. A bridge clears water, but not a wall painted on it. */
export const Claim = { blockedByArt: 0, bridged: 1, blocked: 2, cleared: 3 } as const;

/** Hears of each claim on a cell, and of each slippery cell. The cell may be outside the grid. */
export interface GroundMarks {
  claim(claim: number, x: number, y: number): void;
  freeze(x: number, y: number): void;
}

interface TileEffect {
  cells: Point[];
  isIce: boolean;
}

/** The innermost of a layer and its groups that says anything decides. */
function blockingOf({ layer, groups }: NestedLayer): Blocking {
  if (layer.type === "tilelayer" && flagProperty(layer, "clearsObstacles")) return "clears";
  for (const owner of [layer, ...groups.toReversed()]) {
    const collides = flagProperty(owner, "collides");
    if (collides !== undefined) return collides ? "all" : "nothing";
    if (isObstacleLayer(owner)) return "all";
  }
  return "marked";
}

/** Hidden layers count, since collision layers are usually hidden. */
export function layerGrounds(geometry: MapGeometry, warn: Warn): Map<Layer, LayerGround> {
  const layers = allLayers(geometry.document.layers);
  const exclusive = layers.findLast(
    (nested) => blockingOf(nested) === "all" && flagProperty(nested.layer, "exclusive"),
  );
  return new Map(
    layers.map((nested) => {
      const own = blockingOf(nested);
      const isOverruled = exclusive && nested !== exclusive && own !== "clears";
      return [nested.layer, new LayerGround(geometry, nested, isOverruled ? "nothing" : own, warn)];
    }),
  );
}

/** What the tiles or objects of one layer do to the ground. */
export class LayerGround {
  readonly blocking: Blocking;
  readonly #geometry: MapGeometry;
  readonly #layer: Layer;
  readonly #claim: number;
  readonly #offset: Point;
  readonly #shift: Point;
  readonly #effects = new Map<number, TileEffect>();
  /** Undefined once the layer has been warned of. */
  #warn: Warn | undefined;

  constructor(geometry: MapGeometry, nested: NestedLayer, blocking: Blocking, warn: Warn) {
    this.blocking = blocking;
    this.#claim = blocking === "clears" ? Claim.cleared : blocking === "all" ? Claim.blocked : Claim.blockedByArt;
    this.#geometry = geometry;
    this.#layer = nested.layer;
    this.#offset = offsetOf(nested);
    this.#shift = cellShift(geometry, this.#offset);
    this.#warn = warn;
  }

  get isShifted(): boolean {
    return this.#offset.x !== 0 || this.#offset.y !== 0;
  }

  actsLike(other: LayerGround): boolean {
    return this.blocking === other.blocking && this.#offset.x === other.#offset.x && this.#offset.y === other.#offset.y;
  }

  markAll(marks: GroundMarks): void {
    const layer = this.#layer;
    if (layer.type === "objectgroup") for (const object of layer.objects) this.markObject(object, marks);
    if (layer.type === "tilelayer") this.#markTiles(layer, marks);
  }

  markTile(gid: number, index: number, marks: GroundMarks): void {
    if ((gid & GID_MASK) !== 0) this.#apply(this.#effectOf(gid | 0, index), index, marks);
  }

  markObject(object: MapObject, marks: GroundMarks): void {
    const geometry = this.#geometry;
    const found = geometry.tileOf(object);
    const own = flagProperty(object, "collides");
    if (this.blocking === "nothing" || own === false || (own === undefined && isWalkableObject(object, found))) return;
    const outlines = geometry.footprintOf(object, this.#offset);
    const collides =
      own ||
      this.blocking === "all" ||
      (flagProperty(found?.tile, "collides") ?? flagProperty(found?.tileset, "collides"));
    if (outlines.length === 0 && collides) outlines.push(geometry.outlineOf(object, this.#offset));
    const cover = (outline: Outline, claim: number): void =>
      geometry.rasterizer.overlapped(outline, (x, y) => marks.claim(claim, x, y));
    for (const outline of outlines) cover(outline, this.#claim);
    for (const deck of geometry.footprintOf(object, this.#offset, "clearing")) cover(deck, Claim.bridged);
  }

  #markTiles({ data }: TileLayer, marks: GroundMarks): void {
    let lastGid = 0;
    let effect: TileEffect = { cells: [], isIce: false };
    for (let index = 0; index < data.length; index++) {
      const gid = data[index] | 0;
      if ((gid & GID_MASK) === 0) continue;
      if (gid !== lastGid) effect = this.#effectOf(gid, index);
      lastGid = gid;
      this.#apply(effect, index, marks);
    }
  }

  #apply({ cells, isIce }: TileEffect, index: number, marks: GroundMarks): void {
    if (cells.length === 0 && !isIce) return;
    const { document, projection, rasterizer } = this.#geometry;
    const cell = projection.cellOfTile({ x: index % document.width, y: Math.floor(index / document.width) });
    const [x, y] = [cell.x + this.#shift.x, cell.y + this.#shift.y];
    if (cells.length > 1) rasterizer.spend(cells.length);
    for (const step of cells) marks.claim(this.#claim, x + step.x, y + step.y);
    if (isIce) marks.freeze(x, y);
  }

  #effectOf(gid: number, index: number): TileEffect {
    const known = this.#effects.get(gid);
    if (known) return known;
    const found = this.#geometry.findTile(gid);
    const marked = found && this.blocking === "marked" ? tileFootprint(this.#geometry, found, gid) : [];
    const isIce = flagProperty(found?.tile, "ice") ?? flagProperty(this.#layer, "ice") ?? false;
    const effect = { cells: this.blocking === "all" || this.blocking === "clears" ? OWN_CELL : marked, isIce };
    if (found) {
      this.#effects.set(gid, effect);
    } else if (this.#warn) {
      const { width } = this.#geometry.document;
      const at = `${index % width},${Math.floor(index / width)}`;
      this.#warn(`layer "${this.#layer.name}"`, `no tileset has the tile ${gid & GID_MASK} at ${at}`);
      this.#warn = undefined;
    }
    return effect;
  }
}
