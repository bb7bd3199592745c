import { readMap } from "./formats/read-map.ts";
import type { ReadMap } from "./formats/reading.ts";
import { locating } from "./map-error.ts";
import type { MapSource } from "./map-source.ts";
import { derivePlayable } from "./playable/derive-playable.ts";
import type { PlayableMap } from "./playable/playable-map.ts";

export interface OpenedMap extends ReadMap {
  playable: PlayableMap;
}

const MOST_WARNINGS = 100;

/** Reads a map and derives what the rules need of it. Every warning and error names its file. */
export async function openMap(path: string, source: MapSource): Promise<OpenedMap> {
  const read = await readMap(path, source);
  const { playable, warnings } = await locating(path, undefined, () => derivePlayable(read.document));
  const all = [...read.warnings, ...warnings.map((warning) => `${path}, ${warning}`)];
  const leftOut = all.splice(MOST_WARNINGS).length;
  return {
    ...read,
    playable,
    warnings: leftOut > 0 ? [...all, `${path}: ${leftOut} more warnings are left out`] : all,
  };
}
