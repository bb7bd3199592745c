import type { Point } from "@surefoot/nav";
import { tileLayersOf } from "../../layers.ts";
import type { MapEditor } from "../map-editor.ts";
import { tileIndexer } from "../tile-writing.ts";
import { type Terrain, type TerrainSet, terrainSetsOf } from "./terrain-sets.ts";
import { TerrainStacks } from "./terrain-stacks.ts";

/** Gives the terrain that a cell mostly shows. */
export function terrainReader(editor: MapEditor): (x: number, y: number) => Terrain | undefined {
  const indexAt = tileIndexer(editor);
  const families = editor.document.tilesets
    .filter((tileset) => terrainSetsOf(tileset).length > 0)
    .map((tileset) => new TerrainStacks(editor, tileset))
    .map((stacks) => ({ stacks, stack: new Uint32Array(stacks.sets.length) }))
    .reverse();
  const shown = new Map<number, Terrain | undefined>();
  return (x, y) => {
    for (const { stacks, stack } of families) {
      stacks.read(indexAt(x, y), stack);
      for (let rank = stack.length - 1; rank >= 0; rank--) {
        const gid = stack[rank];
        if (gid === 0) continue;
        if (!shown.has(gid)) shown.set(gid, mainTerrain(stacks.sets[rank], gid));
        const terrain = shown.get(gid);
        if (terrain) return terrain;
      }
    }
    return undefined;
  };
}

function mainTerrain(set: TerrainSet, gid: number): Terrain | undefined {
  const share = ({ color }: Terrain): number => set.colorsByGid.get(gid)?.filter((each) => each === color).length ?? 0;
  const [most] = set.terrains.toSorted((a, b) => share(b) - share(a));
  return set.isOpaque || set.keepsToItsCells || share(most) * 2 >= set.slots.length ? most : undefined;
}

export function pickTerrain(editor: MapEditor, { x, y }: Point): Terrain | undefined {
  return terrainReader(editor)(x, y);
}

/** The lowest terrain that the map uses, with which new and vacated cells are filled. */
export function groundTerrainOf(editor: MapEditor): Terrain | undefined {
  const used = tileLayersOf(editor.document).flatMap((layer) => editor.census.gidsIn(layer));
  const lowestSets = editor.document.tilesets.flatMap((tileset) => terrainSetsOf(tileset).slice(0, 1));
  return lowestSets.find(({ colorsByGid }) => used.some((gid) => colorsByGid.has(gid)))?.usual;
}
