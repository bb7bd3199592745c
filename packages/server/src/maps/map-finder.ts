import { readdir } from "node:fs/promises";
import path from "node:path";
import { familyOf, isGridFile, isImageFile, isShadowMap, isTiledFile, withoutExtension } from "@surefoot/maps";
import { findMisnamed } from "./misnamed.ts";

/** Hidden files, and the copies that macOS adds to a zip file. */
export function isIgnored(name: string): boolean {
  return name.startsWith(".") || name === "__MACOSX";
}

export const SPECIES_FILE = /\.species\.json$/i;

/** Paths from `root`, in order of name. Links to folders are not followed: what is inside `root` is found anyway. */
async function listFiles(root: string, enters: (folder: string) => boolean, folder = ""): Promise<string[]> {
  const entries = await readdir(path.join(root, folder), { withFileTypes: true }).catch(() => []);
  const found = entries
    .filter(({ name }) => !isIgnored(name))
    .map((entry) => {
      if (!entry.isDirectory()) return [folder + entry.name];
      const inner = `${folder}${entry.name}/`;
      return enters(inner) ? listFiles(root, enters, inner) : [];
    });
  return (await Promise.all(found)).flat().sort();
}

export function mapIdOf(file: string): string {
  return withoutExtension(file).replaceAll("/", "-").normalize();
}

export async function findSpeciesFiles(root: string): Promise<string[]> {
  return (await listFiles(root, () => true)).filter((file) => SPECIES_FILE.test(file));
}

/** The groups of files that share a name and, going by their extensions, may hold a map. With `id`, only that map. */
export async function findFamilies(root: string, id?: string): Promise<string[][]> {
  const files = await listFiles(root, (folder) => id?.startsWith(mapIdOf(folder)) ?? true);
  const relevant = files.filter(
    (file) => (isTiledFile(file) || isGridFile(file) || isImageFile(file)) && !SPECIES_FILE.test(file),
  );
  const families = [...Map.groupBy(relevant, familyOf).values()].filter((family) =>
    family.some((file) => isTiledFile(file) || isGridFile(file) || isShadowMap(file)),
  );
  return [...families, ...findMisnamed(files).map((file) => [file])].filter(
    (family) => id === undefined || family.some((file) => mapIdOf(file) === id),
  );
}
