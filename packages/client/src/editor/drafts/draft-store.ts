import type { Layer } from "@surefoot/maps";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Project } from "../project.ts";

/** What the start screen lists. */
export interface DraftCard {
  id: string;
  title: string;
  width: number;
  height: number;
  keptAtMs: number;
  /** New with every write, so that a tab can tell whether another has written since it did. */
  stamp: string;
  isEdited: boolean;
}

/** A layer's tiles are kept in bands of this many, so that a stroke writes only those that it has touched. */
export const BAND_TILES = 2 ** 16;

/** A project without its images, in which each tile layer has the number of its bands in place of its tiles. */
export type Outline = Omit<Project, "images">;

type PartKey = [id: string, "outline"] | [id: string, "image", path: string] | [id: string, "band", number, number];

interface Schema extends DBSchema {
  cards: { key: string; value: DraftCard };
  parts: { key: PartKey; value: Outline | Uint8Array | Uint32Array };
}

let database: Promise<IDBPDatabase<Schema>> | undefined;

export async function openStore(): Promise<IDBPDatabase<Schema>> {
  database ??= openDB<Schema>("surefoot-editor", 1, {
    upgrade(created): void {
      created.createObjectStore("cards", { keyPath: "id" });
      created.createObjectStore("parts");
    },
  });
  return database;
}

/** Every key that starts so: a list sorts after any text or number. */
export function keysUnder(...start: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

export function withTileData(layers: Layer[], replace: (data: Uint32Array) => Uint32Array): Layer[] {
  return layers.map((layer) => {
    if (layer.type === "group") return { ...layer, layers: withTileData(layer.layers, replace) };
    return layer.type === "tilelayer" ? { ...layer, data: replace(layer.data) } : layer;
  });
}

/** The latest first. */
export async function listDrafts(): Promise<DraftCard[]> {
  return (await (await openStore()).getAll("cards")).sort((a, b) => b.keptAtMs - a.keptAtMs);
}

export async function deleteDrafts(isDoomed: (card: DraftCard) => boolean): Promise<void> {
  const transaction = (await openStore()).transaction(["cards", "parts"], "readwrite");
  const [cards, parts] = [transaction.objectStore("cards"), transaction.objectStore("parts")];
  const doomed = (await cards.getAll()).filter(isDoomed);
  await Promise.all([...doomed.flatMap(({ id }) => [cards.delete(id), parts.delete(keysUnder(id))]), transaction.done]);
}

export interface StoredDraft {
  card: DraftCard;
  project: Project;
  /** The number under which each layer's tiles are stored. */
  numbers: Map<Uint32Array, number>;
}

export async function readDraft(id: string): Promise<StoredDraft | undefined> {
  const transaction = (await openStore()).transaction(["cards", "parts"]);
  const parts = transaction.objectStore("parts");
  const [card, outline, keys, values] = await Promise.all([
    transaction.objectStore("cards").get(id),
    parts.get([id, "outline"]) as Promise<Outline>,
    parts.getAllKeys(keysUnder(id)),
    parts.getAll(keysUnder(id)),
  ]);
  if (!card) return undefined;
  const { document } = outline;
  const tilesByNumber = new Map<number, Uint32Array>();
  const layers = withTileData(document.layers, ([number]) => {
    const data = new Uint32Array(document.width * document.height);
    tilesByNumber.set(number, data);
    return data;
  });
  const images = new Map<string, Uint8Array>();
  for (const [index, key] of keys.entries()) {
    if (key[1] === "image") images.set(key[2], values[index] as Uint8Array);
    if (key[1] === "band") tilesByNumber.get(key[2])?.set(values[index] as Uint32Array, key[3] * BAND_TILES);
  }
  const numbers = new Map(Array.from(tilesByNumber, ([number, data]) => [data, number]));
  return { card, project: { ...outline, document: { ...document, layers }, images }, numbers };
}
