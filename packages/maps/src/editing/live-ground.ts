import { type Grid, isBlocked, setBlocked } from "@surefoot/nav";
import type { Layer } from "../document.ts";
import { type GroundMarks, type LayerGround, layerGrounds } from "../playable/layer-ground.ts";
import type { MapGeometry } from "../playable/map-geometry.ts";
import { emptyGrid } from "../playable/obstacles.ts";
import type { Change } from "./change.ts";

/** More than can ever block one cell, so that one tile that clears it outweighs them all. */
const CLEARING_WEIGHT = 2 ** 20;

/** The obstacle grid with a count of what blocks each cell, so that an edit costs only the cells that it touches. */
export class LiveGround {
  readonly grid: Grid;
  layers = new Map<Layer, LayerGround>();
  readonly #geometry: MapGeometry;
  readonly #outside: Grid;
  readonly #counts: Int32Array;
  readonly #adding = this.#marks(1);
  readonly #removing = this.#marks(-1);

  constructor(geometry: MapGeometry) {
    this.#outside = emptyGrid(geometry);
    this.grid = { ...this.#outside, bits: this.#outside.bits.slice() };
    this.#counts = new Int32Array(this.grid.width * this.grid.height);
    this.#geometry = geometry;
    this.followLayers();
  }

  /** Counts again only the layers that have come, gone, or been moved to where they act otherwise. */
  followLayers(): void {
    const former = this.layers;
    this.layers = layerGrounds(this.#geometry, () => {});
    for (const [layer, ground] of former) if (!this.layers.get(layer)?.actsLike(ground)) ground.markAll(this.#removing);
    for (const [layer, ground] of this.layers) if (!former.get(layer)?.actsLike(ground)) ground.markAll(this.#adding);
  }

  /** Counts or discounts the part of the document that the change concerns, as it is at the moment. */
  count(change: Exclude<Change, { kind: "structure" }>, sign: 1 | -1): void {
    const ground = this.layers.get(change.layer) as LayerGround;
    const marks = sign > 0 ? this.#adding : this.#removing;
    if (change.kind === "tiles") {
      const { indices, layer } = change;
      for (let at = 0; at < indices.length; at++) ground.markTile(layer.data[indices[at]], indices[at], marks);
    } else if (change.kind === "object" || change.layer.objects[change.index] === change.object) {
      ground.markObject(change.object, marks);
    }
  }

  #marks(sign: number): GroundMarks {
    const add = (x: number, y: number, weight: number): void => {
      if (isBlocked(this.#outside, x, y)) return;
      const index = y * this.grid.width + x;
      this.#counts[index] += weight;
      setBlocked(this.grid, x, y, this.#counts[index] > 0);
    };
    return { block: (x, y) => add(x, y, sign), clear: (x, y) => add(x, y, -sign * CLEARING_WEIGHT), freeze: () => {} };
  }
}
