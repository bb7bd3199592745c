import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { extensionOf, isImageFile } from "@surefoot/maps";

export function isTileset(name: string): boolean {
  return extensionOf(name) === "tsj";
}

/** The names of the shipped tilesets and images. */
export async function listShipped(folder: string): Promise<string[]> {
  return (await readdir(folder)).filter((name) => isTileset(name) || isImageFile(name)).sort();
}

/** Only a name on the list is opened, so none can lead elsewhere. */
export async function readShipped(folder: string, name: string): Promise<Buffer | undefined> {
  return (await listShipped(folder)).includes(name) ? readFile(join(folder, name)) : undefined;
}
