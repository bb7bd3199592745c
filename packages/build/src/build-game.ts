import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundleClient, precompress, writePage } from "./client-bundle.ts";
import { bake } from "./content.ts";
import { bundleServer } from "./server-bundle.ts";

/** Replaces `dist` with the whole game, which then needs nothing but Node to run. */
export async function buildGame(dist: string): Promise<void> {
  const publicFolder = join(dist, "public");
  await rm(dist, { recursive: true, force: true });
  await mkdir(publicFolder, { recursive: true });
  const [tags] = await Promise.all([
    bundleClient(publicFolder),
    bundleServer(dist),
    bake("bakeArt", join(publicFolder, "art")),
    bake("writeWorlds", join(dist, "worlds")),
    writeFile(join(dist, "package.json"), '{ "type": "module" }\n'),
  ]);
  await writePage(publicFolder, tags);
  await precompress(publicFolder);
}
