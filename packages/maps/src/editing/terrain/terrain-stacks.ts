import type { TileLayer, Tileset } from "../../document.ts";
import { tileLayersOf } from "../../layers.ts";
import { addLayer } from "../layer-edits.ts";
import type { MapEditor } from "../map-editor.ts";
import { TileBatch } from "../tile-writing.ts";
import { type TerrainSet, terrainSetsOf } from "./terrain-sets.ts";

const OWN_LAYER_NAME = /^terrain\b/i;
const ranksByTileset = new WeakMap<Tileset, Map<number, number>>();

/**
 * The terrain of one tileset as a stack of tiles on each cell. A cell's tiles sink to the lowest layers that have room,
 * so a map needs as many layers as its deepest stack, rather than one for each terrain.
 */
export class TerrainStacks {
  readonly sets: TerrainSet[];
  readonly #editor: MapEditor;
  /** By gid, its set's index. */
  readonly #ranks: Map<number, number>;
  readonly #batches: TileBatch[];

  constructor(editor: MapEditor, tileset: Tileset) {
    this.#editor = editor;
    this.sets = terrainSetsOf(tileset);
    this.#ranks =
      ranksByTileset.get(tileset) ??
      new Map(this.sets.flatMap(({ colorsByGid }, rank) => Array.from(colorsByGid.keys(), (gid) => [gid, rank])));
    ranksByTileset.set(tileset, this.#ranks);
    this.#batches = this.#plainLayers()
      .filter(
        (layer) => OWN_LAYER_NAME.test(layer.name) || editor.census.gidsIn(layer).some((gid) => this.#ranks.has(gid)),
      )
      .map((layer) => new TileBatch(layer));
  }

  /** Fills `stack` with the cell's gid for each set, 0 where it has none. */
  read(index: number, stack: Uint32Array): Uint32Array {
    for (let rank = 0; rank < stack.length; rank++) stack[rank] = 0;
    for (const { layer } of this.#batches) {
      const gid = layer.data[index];
      const rank = gid ? this.#ranks.get(gid) : undefined;
      if (rank !== undefined) stack[rank] = gid;
    }
    return stack;
  }

  /** Whether the cell's ground is a tile that is no terrain. */
  hasOtherGround(index: number): boolean {
    const gid = this.#batches[0]?.layer.data[index];
    return gid > 0 && !this.#ranks.has(gid);
  }

  /** Tiles that are no terrain stay where they are, but for the ground if that is to be replaced. */
  write(index: number, stack: Uint32Array, replacesGround: boolean): void {
    let rank = 0;
    for (let level = 0; ; level++) {
      while (stack[rank] === 0) rank++;
      if (level === this.#batches.length) {
        if (rank >= stack.length) return;
        this.#batches.push(new TileBatch(this.#addLayer()));
      }
      const former = this.#batches[level].layer.data[index];
      const hasRoom = former === 0 || this.#ranks.has(former) || (replacesGround && level === 0);
      if (hasRoom) this.#batches[level].put(index, rank < stack.length ? stack[rank++] : 0);
    }
  }

  apply(): void {
    for (const batch of this.#batches) batch.applyTo(this.#editor);
  }

  #plainLayers(): TileLayer[] {
    return tileLayersOf(this.#editor.document).filter((layer) => {
      const ground = this.#editor.ground.layers.get(layer);
      return ground && !ground.isShifted && ground.blocking !== "all" && ground.blocking !== "clears";
    });
  }

  #addLayer(): TileLayer {
    const { layers } = this.#editor.document;
    const lowest = this.#plainLayers()[0] ?? layers.find(({ type }) => type !== "objectgroup");
    return addLayer(
      this.#editor,
      "tilelayer",
      `terrain ${this.#batches.length + 1}`,
      this.#batches.at(-1)?.layer ?? lowest,
    );
  }
}
