import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { matchMaker } from "colyseus";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { joinAsPlayer, until } from "../testing/player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

let server;
beforeAll(async () => {
  const yard = yardWith(["spawn", 2, 2]);
  server = await serveMaps({ "yard.tmj": yard, "cellar.tmj": yard, "attic.tmj": yard });
});
afterAll(() => server.stop());

test("while every tick of one room throws, other rooms and new joins go on, and so does it once it can", async () => {
  const unlucky = await joinAsPlayer(server.url, { map: "cellar" });
  const room = matchMaker.getLocalRoomById(unlucky.seat.roomId);
  const fault = vi.spyOn(room, "broadcastPatch").mockImplementation(() => {
    throw new Error("A fault in the tick");
  });
  await until(() => fault.mock.calls.length > 2);
  const newcomer = await joinAsPlayer(server.url, { map: "yard" });
  expect(await newcomer.go(5, 5)).toBe("ok");
  fault.mockRestore();
  expect(await unlucky.go(5, 5)).toBe("ok");
  await Promise.all([unlucky.room.leave(), newcomer.room.leave()]);
});

test("a thousand rooms that are made and closed leave memory flat", async () => {
  /** Fifty at a time, one of which has a player, and each with its animals. */
  async function churn(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      const copies = Array.from({ length: 49 }, (_, copy) => ({ mapId: "attic", copy: `${copy}` }));
      const listings = await Promise.all(copies.map((options) => matchMaker.createRoom("world", options)));
      const player = await joinAsPlayer(server.url, { map: "attic" });
      await player.go(5, 5);
      await Promise.all(
        [...listings, player.seat].map(({ roomId }) => matchMaker.getLocalRoomById(roomId).disconnect()),
      );
    }
  }
  /** Buffers are given back some time after a collection, so this is read until it settles. */
  function heldBytes() {
    collectGarbage();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }
  await churn(4);
  heldBytes();
  await sleep(500);
  const early = heldBytes();
  await churn(16);
  await expect.poll(() => heldBytes() - early, { timeout: 20_000, interval: 300 }).toBeLessThan(2_000_000);
});
