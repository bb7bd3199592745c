import {
  extensionOf,
  familyOf,
  isGridFile,
  isImageFile,
  isShadowMap,
  isTiledFile,
  kindOfJson,
  locating,
  parseJson,
} from "@surefoot/maps";
import type { BroughtFiles } from "./brought-files.ts";

/** A `.json` file may as well be a tileset or any program's settings. */
async function isTiledMap(path: string, files: BroughtFiles): Promise<boolean> {
  if (extensionOf(path) !== "json") return isTiledFile(path);
  const bytes = await locating(path, undefined, () => files.get(path)?.());
  return kindOfJson(parseJson(path, new TextDecoder().decode(bytes))) === "map";
}

export function isPicture(path: string): boolean {
  return isImageFile(path) && !isShadowMap(path);
}

/** Whether a picture has its obstacles beside it. */
export function hasObstacles(picture: string, paths: string[]): boolean {
  return paths.some(
    (path) => familyOf(path) === familyOf(picture) && (isShadowMap(path) || extensionOf(path) === "map"),
  );
}

/** The files that are maps, and not the companions of one. With none, a damaged file is taken for the reason. */
export async function findMaps(files: BroughtFiles): Promise<string[]> {
  const maps: string[] = [];
  const faults: Error[] = [];
  for (const family of Map.groupBy(files.keys(), familyOf).values()) {
    const tiled: string[] = [];
    for (const path of family)
      if (await isTiledMap(path, files).catch((fault) => void faults.push(fault))) tiled.push(path);
    const pictures = family.filter((path) => isPicture(path) && hasObstacles(path, family));
    maps.push(...([tiled, pictures].find(({ length }) => length > 0) ?? family.filter(isGridFile)));
  }
  if (maps.length === 0 && faults.length > 0) throw faults[0];
  return maps.sort();
}
