import type { Tileset } from "../../document.ts";
import { neighbourMask } from "../../dressing/autotile.ts";
import { grown } from "../../scene/geometry.ts";
import type { Area } from "../area.ts";
import type { MapEditor } from "../map-editor.ts";
import { clipped, forEachCell, tileIndexer } from "../tile-writing.ts";
import { Nearness } from "./nearness.ts";
import { type Colors, type Terrain, type TerrainSet, terrainSetsOf } from "./terrain-sets.ts";
import { TerrainStacks } from "./terrain-stacks.ts";

/**
 * For each colour, the shortest chain of colours that have tiles between them, from the painted one to it. Light grass
 * painted in deep shade needs rings of the tones between.
 */
function chainsFrom({ set, color }: Terrain): Map<number, number[]> {
  const chains = new Map([[color, [color]]]);
  for (const [known, chain] of chains) {
    for (const { colors } of set.choosable) {
      if (!set.slots.some((slot) => colors[slot] === known)) continue;
      for (const slot of set.slots) if (!chains.has(colors[slot])) chains.set(colors[slot], [...chain, colors[slot]]);
    }
  }
  return chains;
}

/** Lays a terrain on the area, joins it to what is around, and wipes from the area the terrains that lie over it. */
export function paintTerrain(editor: MapEditor, terrain: Terrain, area: Area): void {
  for (const tileset of editor.document.tilesets) if (tileset !== terrain.set.tileset) level(editor, tileset, area);
  lay(editor, terrain, area);
}

/** Leaves only the ground of a tileset's terrain: its hedge under another's road would be a wall that nobody sees. */
function level(editor: MapEditor, tileset: Tileset, area: Area): void {
  const ground = terrainSetsOf(tileset).find(({ isOpaque }) => isOpaque);
  if (!ground) return;
  const stacks = new TerrainStacks(editor, tileset);
  const stack = new Uint32Array(stacks.sets.length);
  const indexAt = tileIndexer(editor);
  const has = (x: number, y: number): boolean =>
    area.has(x, y) && stacks.read(indexAt(x, y), stack).some((gid, rank) => gid > 0 && !stacks.sets[rank].isOpaque);
  lay(editor, ground.usual, { box: area.box, has });
}

function lay(editor: MapEditor, terrain: Terrain, area: Area): void {
  const stacks = new TerrainStacks(editor, terrain.set.tileset);
  const { sets } = stacks;
  const own = sets.indexOf(terrain.set);
  const chains = chainsFrom(terrain);
  const reach = Math.max(2, ...Array.from(chains.values(), (chain) => chain.length)) - 1;
  const box = clipped(editor, grown(area.box, reach));
  const indexAt = tileIndexer(editor);
  const nearness = new Nearness({ box, has: (x, y) => area.has(x, y) && indexAt(x, y) >= 0 }, box);
  const pickFull = terrain.set.pickerFor(terrain.set.filledWith(terrain.color));
  const [stack, nearStack] = [new Uint32Array(sets.length), new Uint32Array(sets.length)];

  const hedgeColors = (rank: number, x: number, y: number): Colors => {
    const isHedge = (column: number, row: number): boolean =>
      area.has(column, row) ? rank === own : stacks.read(indexAt(column, row), nearStack)[rank] > 0;
    const mask = neighbourMask(isHedge, x, y);
    return sets[rank].filledWith(sets[rank].usual.color).map((color, slot) => color * ((mask >> slot) & 1));
  };

  /** The new tile of a set on a cell that is near the area but not in it. */
  const joined = (rank: number, x: number, y: number): number => {
    const set = sets[rank];
    const gid = stack[rank];
    const former = set.colorsByGid.get(gid) ?? set.filledWith(set.isOpaque ? set.usual.color : 0);
    if (set.keepsToItsCells) return gid && set.pickerFor(hedgeColors(rank, x, y))(x, y);
    if (rank !== own && set.isOpaque) return gid;
    const colors = former.map((color, slot) => {
      const steps = set.slots.includes(slot) ? nearness.ofSlot(x, y, slot) : Infinity;
      if (rank !== own) return steps === 0 ? 0 : color;
      return steps === 0 ? terrain.color : (chains.get(color)?.[steps] ?? color);
    });
    if (!colors.some(Boolean)) return former.some(Boolean) || rank !== own ? 0 : gid;
    return gid && colors.every((color, slot) => color === former[slot]) ? gid : set.pickerFor(colors)(x, y);
  };

  forEachCell(editor, { box, has: (x, y) => nearness.ofCell(x, y) <= reach }, (x, y, index) => {
    const steps = nearness.ofCell(x, y);
    stacks.read(index, stack);
    const replacesGround = terrain.set.isOpaque && stack[own] === 0 && stacks.hasOtherGround(index);
    if (steps > 0 && (replacesGround || (steps > 1 && stack[own] === 0))) return;
    if (steps <= 1) uncover(sets, stack, own, x, y);
    if (steps === 0) {
      stack[own] = terrain.set.keepsToItsCells ? terrain.set.pickerFor(hedgeColors(own, x, y))(x, y) : pickFull(x, y);
      for (let rank = own + 1; rank < stack.length; rank++) stack[rank] = 0;
    } else {
      stack[own] = joined(own, x, y);
      for (let rank = own + 1; steps === 1 && rank < stack.length; rank++) stack[rank] &&= joined(rank, x, y);
    }
    stacks.write(index, stack, replacesGround);
  });
  stacks.apply();
}

/** Puts back what a map has left out under a tile that covered it, if that tile is about to be wiped. */
function uncover(sets: TerrainSet[], stack: Uint32Array, paintedRank: number, x: number, y: number): void {
  let lowest = 0;
  while (lowest < stack.length && stack[lowest] === 0) lowest++;
  if (lowest <= paintedRank) return;
  while (lowest < sets.length && !sets[lowest].isOpaque) {
    const { liesOn } = sets[lowest];
    const under = sets.findIndex(({ name, isOpaque }) => (liesOn ? name === liesOn : isOpaque));
    if (under < 0 || under >= lowest) return;
    stack[under] = sets[under].pickerFor(sets[under].filledWith(sets[under].usual.color))(x, y);
    lowest = under;
  }
}
