import { readMap } from "./formats/read-map.ts";
import type { ReadMap } from "./formats/reading.ts";
import { locating } from "./map-error.ts";
import type { MapSource } from "./map-source.ts";
import { derivePlayable } from "./playable/derive-playable.ts";
import type { PlayableMap } from "./playable/playable-map.ts";

export interface OpenedMap extends ReadMap {
  playable: PlayableMap;
}

/** Reads a map and derives what the rules need of it. Every warning and error names its file. */
export async function openMap(path: string, source: MapSource): Promise<OpenedMap> {
  const read = await readMap(path, source);
  const { playable, warnings } = await locating(path, undefined, () => derivePlayable(read.document));
  return { ...read, playable, warnings: [...read.warnings, ...warnings.map((warning) => `${path}, ${warning}`)] };
}
