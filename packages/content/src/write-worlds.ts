import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dressingFiles } from "./terrain/dressing.ts";
import { layOutValley } from "./worlds/valley/valley.ts";
import { worldFiles } from "./worlds/world-files.ts";

/** Writes the shipped maps and their tilesets as ordinary Tiled files. Every run gives the same bytes. */
export async function writeWorlds(folder: string): Promise<void> {
  const files = { ...dressingFiles(), ...worldFiles("valley", layOutValley()) };
  await mkdir(folder, { recursive: true });
  await Promise.all(Object.entries(files).map(([name, content]) => writeFile(join(folder, name), content)));
}
