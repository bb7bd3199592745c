import { createGrid, type Grid, isBlocked, setBlocked } from "@surefoot/nav";
import type { CellBox, Scenery } from "../scenery/scenery.ts";
import { CLIFF, HILLTOP } from "../terrain/cliff.ts";
import { CABBAGES, PADDY, RAPESEED } from "../terrain/crops.ts";
import type { Decal } from "../terrain/decals.ts";
import { ROAD, SAND } from "../terrain/earth.ts";
import { Dice } from "../terrain/noise.ts";
import { PAVING } from "../terrain/paving.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { DEEP_WATER, WATER, WATERFALL } from "../terrain/water.ts";
import { type Area, blob, type Spot } from "./areas.ts";
import { Field } from "./field.ts";
import type { AnimalMarker, Marker } from "./markers.ts";

/** Each is laid over those before it. */
export const TERRAINS = [SAND, ROAD, PAVING, PADDY, CABBAGES, RAPESEED, WATER, DEEP_WATER, CLIFF, HILLTOP, WATERFALL];

export interface Placed {
  kind: Scenery;
  variant: number;
  at: Spot;
}

function cellsOf([x, y]: Spot, [left, top, width, height]: CellBox): Spot[] {
  return Array.from({ length: width * height }, (_, index) => [
    x + left + (index % width),
    y + top + Math.floor(index / width),
  ]);
}

/** A world being laid out. Later steps see what earlier ones have put down, and keep out of its way. */
export class Site {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  readonly dice = new Dice(1);
  /** Where the grass is darker, as under trees. */
  readonly shade: Field;
  /** Where nothing may be scattered. */
  readonly reserved: Field;
  readonly hedges: Grid;
  readonly decks: Grid;
  readonly placed: Placed[] = [];
  /** By cell, in row order. */
  readonly decals = new Map<number, Decal>();
  readonly markers: Marker[] = [];
  readonly #fields: Map<Terrain, Field>;
  readonly #taken: Grid;

  constructor(name: string, width: number, height: number) {
    this.name = name;
    this.width = width;
    this.height = height;
    this.shade = new Field(width, height);
    this.reserved = new Field(width, height);
    this.hedges = createGrid(width, height);
    this.decks = createGrid(width, height);
    this.#taken = createGrid(width, height);
    this.#fields = new Map(TERRAINS.map((terrain) => [terrain, new Field(width, height)]));
  }

  field(terrain: Terrain): Field {
    const field = this.#fields.get(terrain);
    if (!field) throw new Error(`${terrain.name} is missing from TERRAINS`);
    return field;
  }

  lay(terrain: Terrain, ...areas: Area[]): void {
    this.field(terrain).add(areas.flat());
  }

  /** A spot's third number chooses the variant; otherwise chance does. */
  put(kind: Scenery, ...spots: (readonly [x: number, y: number, variant?: number])[]): void {
    for (const [x, y, variant = this.dice.whole(0, (kind.variants ?? 1) - 1)] of spots) {
      const at: Spot = [x, y];
      this.placed.push({ kind, variant, at });
      for (const cell of [at, ...kind.footprint.flatMap((box) => cellsOf(at, box))])
        setBlocked(this.#taken, ...cell, true);
      for (const cell of kind.deck ? cellsOf(at, kind.deck) : []) setBlocked(this.decks, ...cell, true);
      // A tall tree south of a building or a bridge would hide it.
      if (kind.sheet === "buildings" || kind.sheet === "bridges") this.reserved.add(blob([x, y + 1], 6, 5));
    }
  }

  animals(species: string, at: Spot, details: Partial<Pick<AnimalMarker, "count" | "radius" | "patrol">> = {}): void {
    this.markers.push({ type: "animal", species, at, count: 1, radius: 4, ...details });
    this.reserved.add(blob(at, 1.5));
  }

  person(name: string, species: string, at: Spot, strollCells = 0): void {
    this.markers.push({ type: "npc", name, species, at, radius: strollCells });
    this.reserved.add(blob([at[0], at[1] + 1], 2, 3));
  }

  place(name: string, at: Spot, radius: number): void {
    this.markers.push({ type: "place", name, at, radius });
  }

  /** Cells from here to the nearest terrain other than grass; negative on one. */
  roomAt(x: number, y: number): number {
    let depth = -Infinity;
    for (const field of this.#fields.values()) depth = Math.max(depth, field.depthAt(x, y));
    return -depth;
  }

  /** Whether anything stands within `reach` cells. Off the map counts as taken. */
  isCrowded(x: number, y: number, reach: number): boolean {
    const around = cellsOf([x, y], [-reach, -reach, 2 * reach + 1, 2 * reach + 1]);
    return around.some((cell) => isBlocked(this.#taken, ...cell) || isBlocked(this.hedges, ...cell));
  }

  /** Plain grass that nobody has a use for yet, for `reach` cells around. */
  isVacant(x: number, y: number, reach: number): boolean {
    return this.reserved.depthAt(x, y) < 1 - reach && this.roomAt(x, y) > reach && !this.isCrowded(x, y, reach);
  }
}
