import assert from "node:assert/strict";
import { hash } from "node:crypto";
import { join } from "node:path";
import { buildScene, type MapSource, type OpenedMap, openMap, type PlayableMap } from "@surefoot/maps";
import { folderSource, tmjOf } from "@surefoot/server/map-files";
import { type Bestiary, HERO_ABILITIES, requestAbility, stock } from "@surefoot/world";
import { bestiary, Sandbox } from "@surefoot/world/testing";
import { dist } from "../../../testing/game.ts";
import { assertLegalMotion, assertWorded } from "../oracles.ts";

const shippedSource = folderSource(join(dist, "worlds"));

/** Stocks a world, and has a hero run and fight in it for some seconds. */
export function liveIn(map: PlayableMap, species: Bestiary = bestiary) {
  const box = new Sandbox(map);
  const { world } = box;
  const { random } = world;
  stock(world, { bestiary: species, wanderers: undefined });
  const hero = box.hero(map.spawns[0].at.x, map.spawns[0].at.y);
  const checkEveryone = () => {
    for (const { kind, motion } of world.changed) {
      assertLegalMotion(kind, motion, world.nowMs, map.grid, world.projection.cellsPerPace);
    }
    world.changed.clear();
  };
  for (let turn = 0; turn < 4; turn++) {
    const aim = box.at(random.pick([...world.actors.values()]));
    if (turn % 2 === 0) box.go(hero, random.below(map.grid.width), random.below(map.grid.height), { run: true });
    else requestAbility(world, hero, { sequence: box.nextSequence(), ability: random.pick(HERO_ABILITIES), aim });
    box.run(1000, checkEveryone);
  }
}

/** Its scene is built as a server builds it. An image that cannot be drawn is a warning. */
export async function drawMap({ document, playable }: OpenedMap, source: MapSource) {
  const io = { source, shippedSource, storeData: (bytes) => hash("sha1", bytes), storeImage: async () => "image" };
  const { manifest, warnings } = await buildScene(document, playable, io);
  warnings.forEach(assertWorded);
  JSON.stringify(manifest, (key, value) => {
    assert(typeof value !== "number" || Number.isFinite(value), `the scene has ${key}: ${value}`);
    return value;
  });
}

export async function saveAndReopen({ document, playable }: OpenedMap, source: MapSource) {
  const saved = Buffer.from(tmjOf(document, (path) => path));
  const read = async (path: string) => (path === "saved.tmj" ? saved : source.read(path));
  const reopened = await openMap("saved.tmj", { ...source, read });
  // Through JSON, which has one zero.
  const [before, after] = [playable, reopened.playable].map((map) => JSON.parse(JSON.stringify(map)));
  assert.deepEqual(after, before);
}
