import type { Grid } from "@surefoot/nav";
import type { Layer, MapDocument, MapObject, ObjectLayer, Tileset } from "../document.ts";
import { allLayers, objectLayersOf } from "../layers.ts";
import { MapGeometry } from "../playable/map-geometry.ts";
import type { Projection } from "../projection.ts";
import { TileCensus } from "../tile-census.ts";
import { bytesOf, type Change, swap, touchesOnly } from "./change.ts";
import { LiveGround } from "./live-ground.ts";

export type Editable = MapDocument | Layer | Tileset | MapObject;

/** Fields that have no bearing on where things are or on what they block. */
const SURFACE_FIELDS = ["visible", "opacity", "tintcolor", "backgroundcolor", "nextobjectid", "nextlayerid"];

/** The oldest steps are forgotten before the browser ends the page. Filling a layer of the largest map takes 32 MB. */
const MOST_HISTORY_BYTES = 512 * 2 ** 20;

/** A document, edited in place, and its history. The changes between two commits are one step of undo. */
export class MapEditor {
  readonly document: MapDocument;
  readonly census = new TileCensus();
  /** Grows with every change, undone ones included. */
  revision = 0;
  readonly #listeners = new Set<(change: Change) => void>();
  readonly #homes = new WeakMap<Editable, ObjectLayer>();
  readonly #done: Change[][] = [];
  #undone: Change[][] = [];
  #open: Change[] = [];
  #geometry: MapGeometry | undefined;
  #ground: LiveGround | undefined;

  constructor(document: MapDocument) {
    this.document = document;
    for (const layer of objectLayersOf(document)) for (const object of layer.objects) this.#homes.set(object, layer);
  }

  get geometry(): MapGeometry {
    // The limit on shapes is for one reading of a map, and this geometry serves any number of edits.
    this.#geometry ??= new MapGeometry(this.document, Infinity);
    return this.#geometry;
  }

  get ground(): LiveGround {
    this.#ground ??= new LiveGround(this.geometry, this.census);
    return this.#ground;
  }

  get projection(): Projection {
    return this.geometry.projection;
  }

  get grid(): Grid {
    return this.ground.grid;
  }

  get canUndo(): boolean {
    return this.#done.length + this.#open.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0 && this.#open.length === 0;
  }

  /** The listener hears of each change just after it is made or undone. Returns the way to stop. */
  subscribe(listener: (change: Change) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  apply(change: Change): void {
    if (change.kind === "presence") this.#homes.set(change.object, change.layer);
    this.#open.push(change);
    this.#swap(change);
  }

  /** A field set to undefined is removed. Lists and other values are replaced, never altered. */
  set<Target extends Editable>(target: Target, values: Partial<Target>): void {
    const differing = Object.entries(values).filter(([name, value]) => target[name as keyof Target] !== value);
    if (differing.length === 0) return;
    const fields = Object.fromEntries(differing);
    const layer = this.#homes.get(target);
    if (!layer) this.apply({ kind: "structure", target: target as Exclude<Editable, MapObject>, fields });
    else if (this.holds(target as MapObject))
      this.apply({ kind: "object", layer, object: target as MapObject, fields });
  }

  /** The layer that the object is or was last in. */
  layerOf(object: MapObject): ObjectLayer {
    return this.#homes.get(object) as ObjectLayer;
  }

  holds(part: Layer | MapObject): boolean {
    const home = this.#homes.get(part);
    if (home) return this.holds(home) && home.objects.includes(part as MapObject);
    return allLayers(this.document.layers).some(({ layer }) => layer === part);
  }

  commit(): void {
    if (this.#open.length === 0) return;
    this.#done.push(this.#open);
    this.#open = [];
    this.#undone = [];
    let bytes = 0;
    const oldestKept = this.#done.findLastIndex((step) => {
      for (const change of step) bytes += bytesOf(change);
      return bytes > MOST_HISTORY_BYTES;
    });
    this.#done.splice(0, Math.max(0, oldestKept));
  }

  /** Takes back all that has been done since the last commit. */
  rollBack(): void {
    for (const change of this.#open.splice(0).reverse()) this.#swap(change);
  }

  undo(): void {
    this.commit();
    this.#replay(this.#done, this.#undone);
  }

  redo(): void {
    this.commit();
    this.#replay(this.#undone, this.#done);
  }

  #replay(from: Change[][], to: Change[][]): void {
    const step = from.pop()?.reverse();
    if (!step) return;
    to.push(step);
    for (const change of step) this.#swap(change);
  }

  #swap(change: Change): void {
    if (change.kind !== "structure") this.#ground?.count(change, -1);
    swap(change);
    if (change.kind === "tiles") this.census.follow(change.layer, change.indices, change.gids);
    if (change.kind !== "structure") this.#ground?.count(change, 1);
    else if (touchesOnly(change, ["layers"])) this.#ground?.followLayers();
    else if (!touchesOnly(change, SURFACE_FIELDS)) [this.#geometry, this.#ground] = [undefined, undefined];
    this.revision++;
    for (const listener of this.#listeners) listener(change);
  }
}
