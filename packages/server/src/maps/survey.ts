import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import path from "node:path";
import {
  arrivalsOf,
  extensionOf,
  isGridFile,
  isImageFile,
  isMovingAiMap,
  isShadowMap,
  isTiledFile,
  MapError,
  type MapSource,
  NotAMapError,
  type OpenedMap,
  openMap,
  type Portal,
} from "@surefoot/maps";
import { folderSource } from "./map-files.ts";
import { findFamilies, mapIdOf } from "./map-finder.ts";
import { meantNameOf } from "./misnamed.ts";

/** The little that is remembered of a map while nobody is in it. */
export interface MapSummary {
  id: string;
  file: string;
  name: string;
  width: number;
  height: number;
  exits: Omit<Portal, "cells">[];
  arrivals: Set<string>;
  warnings: string[];
}

export interface FamilySurvey {
  maps: MapSummary[];
  broken: { id: string; file: string; message: string }[];
  /** The stamp of every file that was read or looked for. */
  stamps: Map<string, string>;
  /** Of what those files hold, and so the same in every process. */
  digest: string;
}

/** Changes whenever the file does. */
export async function stampOf(folder: string, file: string): Promise<string> {
  const stats = await stat(path.resolve(folder, file)).catch(() => undefined);
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "missing";
}

export async function openPlayableMap(file: string, source: MapSource): Promise<OpenedMap> {
  const opened = await openMap(file, source);
  if (opened.playable.spawns.length === 0) throw new MapError(file, "obstacles", "every cell is blocked");
  return opened;
}

export function summarize(file: string, { playable, warnings }: OpenedMap): MapSummary {
  const id = mapIdOf(file);
  const { width, height } = playable.layout;
  const exits = playable.portals.map(({ cells, ...exit }) => exit);
  return { id, file, name: playable.name ?? id, width, height, exits, arrivals: arrivalsOf(playable), warnings };
}

async function findObstacleTable(family: string[], source: MapSource): Promise<string | undefined> {
  const file = family.find((sibling) => extensionOf(sibling) === "map");
  const bytes = file && (await source.read(file).catch(() => undefined));
  return bytes && !isMovingAiMap(new TextDecoder().decode(bytes)) ? file : undefined;
}

/** Reads the files that share a name, and tells the maps among them from their companions. */
export async function surveyFamily({ folder, family }: { folder: string; family: string[] }): Promise<FamilySurvey> {
  const survey: FamilySurvey = { maps: [], broken: [], stamps: new Map(), digest: "" };
  const digest = createHash("sha256");
  const files = folderSource(folder);
  const read = async (file: string): Promise<Uint8Array> => {
    if (!survey.stamps.has(file) && !file.startsWith("data:")) survey.stamps.set(file, await stampOf(folder, file));
    const bytes = await files.read(file);
    digest.update(bytes);
    return bytes;
  };
  const source = { ...files, read };
  const visit = async (file: string): Promise<void> => {
    try {
      survey.maps.push(summarize(file, await openPlayableMap(file, source)));
    } catch (error) {
      if (error instanceof NotAMapError && extensionOf(file) === "json") return;
      const { message } = error instanceof MapError ? error : new MapError(file, undefined, String(error));
      survey.broken.push({ id: mapIdOf(file), file, message });
    }
  };
  const refuse = (file: string, cause: string): void =>
    void survey.broken.push({ id: mapIdOf(file), file, message: `${file}: ${cause}` });
  const hasMap = (): boolean => survey.maps.length + survey.broken.length > 0;

  for (const file of family.filter(isTiledFile)) await visit(file);
  const table = family.length > 1 ? await findObstacleTable(family, source) : undefined;
  const shadow = family.find(isShadowMap);
  const pictures = family.filter((file) => isImageFile(file) && !isShadowMap(file));
  if (shadow && pictures.length === 0) refuse(shadow, "there is no picture of the same name beside it");
  // Beside a Tiled map, an image of the same name is its tileset, and the table is the Tiled map's.
  if (shadow || (table && !hasMap())) for (const picture of pictures) await visit(picture);
  const takenTable = hasMap() ? table : undefined;
  for (const file of family.filter(isGridFile)) if (file !== takenTable) await visit(file);
  const meantName = !hasMap() && meantNameOf(family[0]);
  if (meantName) refuse(family[0], `to be served, it must be named ${meantName}`);
  return { ...survey, digest: digest.digest("hex") };
}

/** The map that a server would serve under this id from the first of these folders that has one. */
export async function findMap(folders: string[], id: string): Promise<MapSummary | undefined> {
  for (const folder of folders) {
    for (const family of await findFamilies(folder, id)) {
      const found = (await surveyFamily({ folder, family })).maps.find((map) => map.id === id);
      if (found) return found;
    }
  }
  return undefined;
}
