import { fileNameOf, folderOf, type MapSource, resolvePath } from "@surefoot/maps";
import type { BroughtFiles } from "./brought-files.ts";
import { browserSource } from "./browser-source.ts";

function partsFromTheEnd(path: string): string[] {
  return path.normalize().toLowerCase().split("/").reverse();
}

/**
 * A file chooser tells no folders, so a file that is not where it is said to be is looked for by its name. Of several,
 * the one is taken whose folders agree furthest.
 */
export function findCompanion(wanted: string, paths: string[]): string | undefined {
  if (paths.includes(wanted)) return wanted;
  const parts = partsFromTheEnd(wanted);
  const agreementOf = (path: string): number =>
    [...partsFromTheEnd(path), undefined].findIndex((part, index) => part === undefined || part !== parts[index]);
  return paths.filter((path) => agreementOf(path) > 0).sort((a, b) => agreementOf(b) - agreementOf(a))[0];
}

/** Reads paths as seen from the folder of `main`, and notes in `missing` those that were not brought. */
export function sourceBeside(main: string, files: BroughtFiles, missing: Set<string>): MapSource {
  const paths = [...files.keys()];
  const find = (path: string): Promise<Uint8Array> | undefined => {
    const found = findCompanion(resolvePath(main, path), paths);
    if (found) return files.get(found)?.();
    missing.add(path);
    return undefined;
  };
  return browserSource(find, paths.filter((path) => folderOf(path) === folderOf(main)).map(fileNameOf));
}
