import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundlePage, PAGES, precompress, writePages } from "./client-bundle.ts";
import { bake } from "./content.ts";
import { bundleServer } from "./server-bundle.ts";

/** Replaces `dist` with the whole game, which then needs nothing but Node to run. */
export async function buildGame(dist: string): Promise<void> {
  const publicFolder = join(dist, "public");
  await rm(dist, { recursive: true, force: true });
  await mkdir(publicFolder, { recursive: true });
  const [tags] = await Promise.all([
    Promise.all(PAGES.map((page) => bundlePage(publicFolder, page))),
    bundleServer(dist),
    bake("bakeArt", join(publicFolder, "art")),
    bake("writeWorlds", join(dist, "worlds")),
    writeFile(join(dist, "package.json"), '{ "type": "module" }\n'),
  ]);
  await writePages(publicFolder, tags);
  await precompress(publicFolder);
}
