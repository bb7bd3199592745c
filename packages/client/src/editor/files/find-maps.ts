import { extensionOf, familyOf, isImageFile, isShadowMap, isTiledFile, kindOfJson, parseJson } from "@surefoot/maps";
import type { BroughtFiles } from "./brought-files.ts";

/** A `.json` file may be a tileset or any program's settings. One that is damaged is left for the reader to explain. */
async function isTiledMap(path: string, files: BroughtFiles): Promise<boolean> {
  if (extensionOf(path) !== "json") return isTiledFile(path);
  try {
    return kindOfJson(parseJson(path, new TextDecoder().decode(await files.get(path)?.()))) === "map";
  } catch {
    return files.size === 1;
  }
}

function isGridFile(path: string): boolean {
  return ["map", "maze"].includes(extensionOf(path));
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

/** The files that are maps, and not the companions of one. */
export async function findMaps(files: BroughtFiles): Promise<string[]> {
  const maps: string[] = [];
  for (const family of Map.groupBy(files.keys(), familyOf).values()) {
    const tiled: string[] = [];
    for (const path of family) if (await isTiledMap(path, files)) tiled.push(path);
    const pictures = family.filter((path) => isPicture(path) && hasObstacles(path, family));
    maps.push(...([tiled, pictures].find(({ length }) => length > 0) ?? family.filter(isGridFile)));
  }
  return maps.sort();
}
