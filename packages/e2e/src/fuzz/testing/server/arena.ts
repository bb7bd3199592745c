import { rm } from "node:fs/promises";
import { createGrid } from "@surefoot/nav";
import { unpackMotion } from "@surefoot/protocol";
import { CLASSIC_LAYOUTS } from "@surefoot/puzzles";
import { fieldWith, publisherAt } from "../../../publishing/testing/publisher.ts";
import { bearing, from } from "../../../testing/admin.ts";
import { ADMIN_TOKEN, startGame } from "../../../testing/game.ts";
import { huntingGround } from "../../../testing/hunting-ground.ts";
import { joinAsPlayer, until } from "../../../testing/player.ts";
import { writeMaps } from "../../../testing/test-server.ts";
import { inTime } from "../cases.ts";
import { assertLegalMotion, assertNoErrorIn, assertSameState } from "../oracles.ts";

export const FIELD = { width: 20, height: 12 };
export const PORTAL = { x: 8, y: 2 };
export const TABLES = ["tiles", "huarong"];
const MAPS = ["yard", "den"];
/** The last two columns are a pen, from which a bystander sees everything and where nothing reaches it. */
const FENCE_X = 17;
const wallsAt = (wallX: number) => (x: number, y: number) => x === FENCE_X || (x === wallX && y > 3);

export function fieldOf(id: string, wallX: number) {
  const object = (type, name, x, y, values = {}) => {
    const properties = Object.entries(values).map(([name, value]) => ({ name, value }));
    return { type, name, x: 16 * x, y: 16 * y, width: 16, height: 16, properties };
  };
  const objects = [
    object("portal", "", PORTAL.x, PORTAL.y, { map: MAPS.find((other) => other !== id) }),
    object("npc", "pedlar", 2, 3),
    object("animal", "target", 4, 7, { count: 6 }),
    object("animal", "boar", 13, 8),
    ...TABLES.map((game, index) => object("puzzle", game, 3 + index, 3, { game })),
  ];
  return fieldWith({ ...FIELD, isWall: wallsAt(wallX), objects });
}

/** A player who does nothing wrong, and has to be served throughout. */
async function standBy(url: string, map: string) {
  const bot = { run: "bystanders", at: { x: FENCE_X + 1, y: 5 } };
  const player = await joinAsPlayer(url, { map, bot }, { ...bearing(ADMIN_TOKEN), ...from("192.0.2.1") });
  const bystander = { wallX: 10, places: 0, check };
  player.room.onMessage("place", () => bystander.places++);
  player.room.send("view", { width: 1280, height: 768 });

  async function check(index: number) {
    const goal = { x: FENCE_X + 1, y: 4 + (index % 2) };
    player.room.send("move", { sequence: index & 0xffff, goal });
    // Both are read as their replies arrive, before the next patch is applied.
    const reply = (type) =>
      new Promise((resolve, reject) =>
        player.room.send(type, undefined, (answer, error) =>
          error ? reject(error) : resolve([answer, player.room.state.toJSON().entities]),
        ),
      );
    const [[{ nowMs }], [truth, decoded]] = await Promise.all([reply("clock"), reply("check")]);
    assertSameState(decoded, truth);
    const grid = createGrid(FIELD.width, FIELD.height, wallsAt(bystander.wallX));
    for (const { kind, motion } of Object.values(truth)) assertLegalMotion(kind, unpackMotion(motion), nowMs, grid, 1);
    await until(() => player.entity().sequence === (index & 0xffff));
  }
  return bystander;
}

/** The built server on loopback, with two small maps and a bystander in each. */
export async function openArena() {
  const maps = Object.fromEntries(MAPS.map((id) => [`${id}.tmj`, fieldOf(id, 10)]));
  const folder = await writeMaps({ ...huntingGround(), ...maps, "own.dat": String(CLASSIC_LAYOUTS[0].board) });
  // Each client names an address of its own, so that no limit or ban keeps the next case from its route.
  const game = await startGame(
    "--host",
    "127.0.0.1",
    "--maps",
    folder,
    "--start-map",
    "yard",
    "--trust-proxy",
    "127.0.0.1",
  );
  const bystanders = await Promise.all(MAPS.map((map) => standBy(game.url, map)));
  let checks = 0;
  return {
    game,
    async moveWall(wallX: number) {
      const [bystander] = bystanders;
      const before = bystander.places;
      await publisherAt(game.url).replace(MAPS[0], fieldOf(MAPS[0], wallX));
      await until(() => bystander.places > before);
      bystander.wallX = wallX;
    },
    /** Throws if the server has ended, has logged an error, is in an illegal state or does not serve a bystander. */
    async check() {
      checks++;
      try {
        await inTime(Promise.all(bystanders.map((bystander) => bystander.check(checks))));
      } finally {
        assertNoErrorIn(game.log().replace(/.*$/, ""));
      }
    },
    async close() {
      await game.stop();
      await rm(folder, { recursive: true });
    },
  };
}

export type Arena = Awaited<ReturnType<typeof openArena>>;
