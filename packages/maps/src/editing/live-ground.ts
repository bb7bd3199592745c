import { type Grid, isBlocked, setBlocked } from "@surefoot/nav";
import type { Layer } from "../document.ts";
import { type GroundMarks, type LayerGround, layerGrounds } from "../playable/layer-ground.ts";
import type { MapGeometry } from "../playable/map-geometry.ts";
import { emptyGrid } from "../playable/obstacles.ts";
import type { TileCensus } from "../tile-census.ts";
import type { Change } from "./change.ts";

/** By claim. One outweighs thousands of the next weaker, so the sign of a cell's sum tells which is the strongest. */
const WEIGHTS = [1, -(2 ** 13), 2 ** 26, -(2 ** 39)];

/** The obstacle grid with a count of what blocks each cell, so that an edit costs only the cells that it touches. */
export class LiveGround {
  readonly grid: Grid;
  layers = new Map<Layer, LayerGround>();
  readonly #geometry: MapGeometry;
  readonly #census: TileCensus;
  readonly #outside: Grid;
  readonly #counts: Float64Array;
  readonly #adding = this.#marks(1);
  readonly #removing = this.#marks(-1);

  constructor(geometry: MapGeometry, census: TileCensus) {
    this.#census = census;
    this.#outside = emptyGrid(geometry);
    this.grid = { ...this.#outside, bits: this.#outside.bits.slice() };
    this.#counts = new Float64Array(this.grid.width * this.grid.height);
    this.#geometry = geometry;
    this.followLayers();
  }

  /** Counts again only the layers that have come, gone, or been moved to where they act otherwise. */
  followLayers(): void {
    const former = this.layers;
    this.layers = layerGrounds(this.#geometry, () => {});
    this.#countDiffering(former, this.layers, this.#removing);
    this.#countDiffering(this.layers, former, this.#adding);
  }

  /** Counts or discounts the part of the document that the change concerns, as it is at the moment. */
  count(change: Exclude<Change, { kind: "structure" }>, sign: 1 | -1): void {
    const ground = this.layers.get(change.layer);
    if (!ground) return;
    const marks = sign > 0 ? this.#adding : this.#removing;
    if (change.kind === "tiles") {
      const { indices, layer } = change;
      for (let at = 0; at < indices.length; at++) ground.markTile(layer.data[indices[at]], indices[at], marks);
    } else if (change.kind === "object" || change.layer.objects[change.index] === change.object) {
      ground.markObject(change.object, marks);
    }
  }

  #countDiffering(layers: Map<Layer, LayerGround>, others: Map<Layer, LayerGround>, marks: GroundMarks): void {
    for (const [layer, ground] of layers) {
      const isEmpty = layer.type === "tilelayer" && this.#census.gidsIn(layer).length === 0;
      if (!isEmpty && !others.get(layer)?.actsLike(ground)) ground.markAll(marks);
    }
  }

  #marks(sign: number): GroundMarks {
    return {
      claim: (claim, x, y) => {
        if (isBlocked(this.#outside, x, y)) return;
        const index = y * this.grid.width + x;
        this.#counts[index] += sign * WEIGHTS[claim];
        setBlocked(this.grid, x, y, this.#counts[index] > 0);
      },
      freeze: () => {},
    };
  }
}
