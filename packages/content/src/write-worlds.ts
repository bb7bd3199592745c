import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { dressingFiles } from "./terrain/dressing.ts";
import { gardenFiles } from "./worlds/garden/garden.ts";
import { labyrinthFiles } from "./worlds/labyrinth/labyrinth.ts";
import { snowPassFiles } from "./worlds/snow-pass/snow-pass.ts";
import { teahouseFiles } from "./worlds/teahouse/teahouse.ts";
import { layOutValley } from "./worlds/valley/valley.ts";
import { worldFiles } from "./worlds/world-files.ts";

/** Writes the shipped maps and their tilesets as files that a host could have brought. Every run gives the same bytes. */
export async function writeWorlds(folder: string): Promise<void> {
  const files = {
    ...dressingFiles(),
    ...worldFiles("valley", layOutValley()),
    ...teahouseFiles(),
    ...gardenFiles(),
    ...labyrinthFiles(),
    ...snowPassFiles(),
  };
  await mkdir(folder, { recursive: true });
  await Promise.all(Object.entries(files).map(([name, content]) => writeFile(join(folder, name), content)));
}
