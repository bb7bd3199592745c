import { fileNameOf, isImageFile, type MapSource, moveFileReferences, type Tileset } from "@surefoot/maps";
import { addTileset, dressMap, filesOf, gidsOf, isScenery, terrainsOf } from "@surefoot/maps/editing";
import { choose } from "../palette/swatch.tsx";
import { shippedSource } from "../server/served-maps.ts";
import type { Bench } from "./bench.ts";
import { oneTile } from "./supply.ts";

/** A path that means these bytes and no others: two sprites may both be called `tree.png`. */
function pathFor(images: Map<string, Uint8Array>, name: string, bytes: Uint8Array): string {
  let path = name;
  for (let copy = 2; indexedDB.cmp((images.get(path) ?? bytes) as BufferSource, bytes as BufferSource) !== 0; copy++)
    path = `${copy}-${name}`;
  return path;
}

/** A map with no art is only shown in the game's own. This makes that art the map's, so that it can be painted on. */
export async function keepDressing(bench: Bench): Promise<void> {
  const { images } = bench.draft.project;
  // The canvas reads each image as soon as the map names it.
  const read = async (path: string): Promise<Uint8Array> => {
    const bytes = await shippedSource.read(path);
    if (isImageFile(path)) images.set(path, bytes);
    return bytes;
  };
  await dressMap(bench.editor, { ...shippedSource, read });
  bench.edit();
}

/** Takes a tileset into the map, with its images from `source`, and puts it in hand. */
export async function addArt(bench: Bench, tileset: Tileset, source: MapSource): Promise<void> {
  if (bench.canvas.isDressed) await keepDressing(bench);
  const { document, images } = bench.draft.project;
  const moved = new Map<string, string>();
  for (const file of filesOf({ ...document, layers: [], tilesets: [tileset] })) {
    const bytes = await source.read(file);
    const path = pathFor(images, fileNameOf(file), bytes);
    images.set(path, bytes);
    moved.set(file, path);
  }
  bench.edit(() => {
    const added = addTileset(
      bench.editor,
      moveFileReferences(tileset, (file) => moved.get(file) ?? file),
    );
    const [gid] = gidsOf(added);
    const terrain = terrainsOf(document).find(({ set }) => set.tileset === added);
    if (terrain) choose(bench, { kind: "terrain", terrain });
    else choose(bench, isScenery(added) ? { kind: "scenery", gid } : oneTile(gid));
  });
}
