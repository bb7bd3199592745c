import * as z from "zod";
import type { MapDocument, Tileset } from "../../document.ts";
import { createPicker, type TilePicker } from "../../dressing/autotile.ts";
import { textProperty } from "../../properties.ts";

/** A colour for each side and corner of a tile, clockwise from its top side. 0 is no terrain. */
export type Colors = readonly number[];

/** One colour of one of Tiled's terrain sets. */
export interface Terrain {
  name: string;
  /** A tile that shows it. */
  gid: number;
  set: TerrainSet;
  color: number;
}

const wangSetSchema = z.object({
  name: z.string().default(""),
  colors: z.array(z.object({ name: z.string().default("") })),
  wangtiles: z.array(z.object({ tileid: z.int(), wangid: z.array(z.int().nonnegative()).length(8) })),
  properties: z.array(z.object({ name: z.string(), type: z.string().default(""), value: z.unknown() })).optional(),
});
type WangSet = z.infer<typeof wangSetSchema>;

const NO_TERRAIN = /^(none|open|empty)$/i;
const ALL_SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];

export class TerrainSet {
  readonly name: string;
  readonly tileset: Tileset;
  readonly terrains: Terrain[];
  readonly colorsByGid = new Map<number, Colors>();
  /** The tiles that a brush may choose. It knows the others when it meets them. */
  readonly choosable: { gid: number; colors: Colors }[];
  /** The sides and corners that its tiles speak of. */
  readonly slots: number[];
  /** Every tile is terrain all over, so it can be the ground that other sets lie on. */
  readonly isOpaque: boolean;
  /** Like a hedge or a fence, it has tiles on its own cells only, each shaped by its neighbours. */
  readonly keepsToItsCells: boolean;
  /** The name of the set that is understood to be beneath it, where a map leaves out what is covered. */
  readonly liesOn: string | undefined;
  readonly #pickers = new Map<string, TilePicker>();

  constructor(tileset: Tileset, set: WangSet) {
    this.name = set.name;
    this.tileset = tileset;
    this.liesOn = textProperty(set, "liesOn");
    const real = [0, ...set.colors.map(({ name }, index) => (NO_TERRAIN.test(name) ? 0 : index + 1))];
    for (const { tileid, wangid } of set.wangtiles) {
      this.colorsByGid.set(
        tileset.firstgid + tileid,
        wangid.map((color) => real[color] ?? 0),
      );
    }
    const shunned = new Set(
      tileset.tiles?.flatMap(({ id, probability }) => (probability === 0 ? tileset.firstgid + id : [])),
    );
    this.choosable = [...this.colorsByGid].flatMap(([gid, colors]) => (shunned.has(gid) ? [] : { gid, colors }));
    this.slots = ALL_SLOTS.filter((slot) => this.choosable.some(({ colors }) => colors[slot] > 0));
    this.isOpaque = this.choosable.every(({ colors }) => this.slots.every((slot) => colors[slot] > 0));
    const used = real.filter((color) => color > 0 && this.choosable.some(({ colors }) => colors.includes(color)));
    this.keepsToItsCells = used.length === 1 && !this.isOpaque && this.slots.some((slot) => slot % 2 === 0);
    this.terrains = used.map((color) => ({
      name: (used.length > 1 && set.colors[color - 1].name) || set.name,
      gid: this.pickerFor(this.filledWith(color))(0, 0),
      set: this,
      color,
    }));
  }

  /** The terrain that it has where nothing else is said: the one named like the set, or else the first. */
  get usual(): Terrain {
    return this.terrains.find(({ name }) => name === this.name) ?? this.terrains[0];
  }

  filledWith(color: number): Colors {
    return ALL_SLOTS.map((slot) => (this.slots.includes(slot) ? color : 0));
  }

  /** Chooses among the tiles that come nearest to these colours. */
  pickerFor(wanted: Colors): TilePicker {
    const key = wanted.join();
    let picker = this.#pickers.get(key);
    if (!picker) {
      const byMisses = Map.groupBy(
        this.choosable,
        ({ colors }) => this.slots.filter((slot) => colors[slot] !== wanted[slot]).length,
      );
      const nearest = byMisses.get(Math.min(...byMisses.keys())) ?? [];
      picker = createPicker(
        this.tileset,
        nearest.map(({ gid }) => gid - this.tileset.firstgid),
      );
      this.#pickers.set(key, picker);
    }
    return picker;
  }
}

const setsByTileset = new WeakMap<Tileset, TerrainSet[]>();

/** From the bottom up: the opaque sets, and then the others in the tileset's order. */
export function terrainSetsOf(tileset: Tileset): TerrainSet[] {
  let sets = setsByTileset.get(tileset);
  if (!sets) {
    sets = ["wangsets" in tileset ? tileset.wangsets : []]
      .flat()
      .flatMap((entry) => wangSetSchema.safeParse(entry).data ?? [])
      .map((set) => new TerrainSet(tileset, set))
      .filter(({ terrains }) => terrains.length > 0)
      .sort((a, b) => Number(b.isOpaque) - Number(a.isOpaque));
    setsByTileset.set(tileset, sets);
  }
  return sets;
}

export function terrainsOf({ tilesets }: MapDocument): Terrain[] {
  return tilesets.flatMap(terrainSetsOf).flatMap(({ terrains }) => terrains);
}
