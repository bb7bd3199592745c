import { expect, onTestFinished, test, vi } from "vitest";
import { joinAsPlayer, playersByMap, postJoin } from "../testing/player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

const maps = {
  "yard.tmj": yardWith(["spawn", 2, 2], ["portal", 2, 4, { map: "cellar" }]),
  "cellar.tmj": yardWith(["spawn", 30, 2]),
};

async function serve(settings) {
  const server = await serveMaps(maps, settings);
  onTestFinished(server.stop);
  return { ...server, refusalOf: async (body) => (await (await postJoin(server.url, body)).json()).error };
}

test("a lone process runs as many copies of a map as it may, and a hero returns to its own", async () => {
  const { url, refusalOf } = await serve({ maxPlayers: 2, copies: 2 });
  const players = [];
  while (players.length < 4) players.push(await joinAsPlayer(url));
  const [first, , second] = players.map(({ seat }) => seat.roomId);
  expect(new Set([first, second]).size).toBe(2);
  expect(players.map(({ seat }) => seat.roomId)).toEqual([first, first, second, second]);
  expect(await refusalOf({})).toBe("full");
  await expect.poll(() => playersByMap(url)).toMatchObject({ yard: 4 });

  await Promise.all([players[0].room.leave(), players[3].room.leave()]);
  expect((await joinAsPlayer(url, { key: players[3].key })).seat.roomId).toBe(second);
  expect((await joinAsPlayer(url)).seat.roomId).toBe(first);
});

test("friends who pass a portal together land in one copy, though it has a place for only one", async () => {
  const { url } = await serve({ maxPlayers: 2, copies: 2 });
  await joinAsPlayer(url, { map: "cellar" });
  const ann = await joinAsPlayer(url, { party: "start-public" });
  const bob = await joinAsPlayer(url, { party: { invite: ann.party.invite } });
  const cross = async ({ go, closed, key }) => {
    await go(2, 4);
    await closed;
    return joinAsPlayer(url, { key });
  };
  const [annBelow, bobBelow] = await Promise.all([ann, bob].map(cross));
  expect([annBelow.map.id, annBelow.seat.roomId]).toEqual(["cellar", bobBelow.seat.roomId]);
});

test("an overloaded process refuses newcomers to its crowd, keeps its players, and recovers", async () => {
  const { url, refusalOf } = await serve({ copies: 2 });
  const [member] = await Promise.all(Array.from({ length: 100 }, () => joinAsPlayer(url)));
  // Blocking the thread counts as work, and costs no CPU.
  const blocker = new Int32Array(new SharedArrayBuffer(4));
  const strain = setInterval(() => Atomics.wait(blocker, 0, 0, 20), 0);
  onTestFinished(() => clearInterval(strain));
  const patience = { timeout: 60_000, interval: 500 };
  await vi.waitUntil(async () => (await refusalOf({})) === "full", patience);
  expect(await refusalOf({ key: member.key })).toBeUndefined();
  clearInterval(strain);
  await vi.waitUntil(async () => (await refusalOf({})) === undefined, patience);
});
