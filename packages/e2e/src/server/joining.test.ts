import { Client } from "@colyseus/sdk";
import { CLOSE_CODES, WorldState } from "@surefoot/protocol";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { joinAsPlayer, playersByMap, postJoin, until } from "../testing/player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

let server;
beforeAll(async () => {
  server = await serveMaps(
    {
      "yard.tmj": yardWith(
        ["spawn", 2, 2],
        ["portal", 2, 8, { map: "cellar", spawn: "stairs" }, "hatch"],
        ["portal", 6, 2, { map: "nowhere" }],
      ),
      "cellar.tmj": yardWith(["spawn", 30, 2], ["portal", 20, 5, { map: "yard", spawn: "hatch" }, "stairs"]),
      "den.tmj": yardWith(["spawn", 2, 2], ["animal", 5, 5, { species: "Fox" }]),
      "fox.species.json": '\uFEFF{ "like": "sheep", "look": "wolf", "name": "狐狸" }',
      "bad.species.json": "{",
      "cramped.tmj": yardWith(["spawn", 2, 2]),
      "vast.tmj": yardWith(["spawn", 2, 2]),
      "tiny.tmj": yardWith(["spawn", 2, 2]),
    },
    { maxPlayers: 12, listed: ["cellar", "valley"], allowedOrigins: ["https://school.example"] },
  );
});
afterAll(() => server.stop());

test("the list has the starting map first, and only the maps that the host chose", async () => {
  expect(Object.keys(await playersByMap(server.url))).toEqual(["yard", "valley", "cellar"]);
});

test("two players who arrive together share a room and see each other walk round a wall", async () => {
  const [ann, bob] = await Promise.all([joinAsPlayer(server.url, { name: "安" }), joinAsPlayer(server.url)]);
  expect(await ann.go(14, 3)).toBe("ok");
  await until(() => bob.entity(ann.actorId)?.motion === ann.entity().motion);
  expect(bob.motion(ann.actorId).points.some(({ y }) => y > 14)).toBe(true);
  expect(bob.entity(ann.actorId).toJSON()).toEqual({
    kind: "hero",
    name: "安",
    look: ann.entity().look,
    motion: ann.entity().motion,
    warps: 1,
    level: 1,
  });
  await expect.poll(() => playersByMap(server.url)).toMatchObject({ yard: 2 });
  await Promise.all([ann.room.leave(), bob.room.leave()]);
});

test("a dropped hero comes back where it was, and ten quick reloads leave one of it", async () => {
  const first = await joinAsPlayer(server.url, { tab: "a" });
  await first.go(5, 5);
  await first.arrival();
  await first.room.leave(false);
  const reloads = await Promise.allSettled(
    Array.from({ length: 10 }, () => joinAsPlayer(server.url, { key: first.key })),
  );
  expect(reloads.some(({ status }) => status === "fulfilled")).toBe(true);
  const last = await joinAsPlayer(server.url, { key: first.key, map: "yard" });
  await until(() => last.room.state.players === 1);
  expect([last.key, last.motion().points]).toEqual([first.key, [{ x: 5, y: 5 }]]);
  await last.room.leave();
});

test("a hero in the starting map can ask to go back to the spawn", async () => {
  const { key, go, arrival } = await joinAsPlayer(server.url);
  await go(4, 4);
  await arrival();
  const freed = await joinAsPlayer(server.url, { key, map: "yard", fromSpawn: true });
  const [{ x, y }] = freed.motion().points;
  expect(Math.hypot(x - 2, y - 2)).toBeLessThan(2);
  await freed.room.leave();
});

test("a second tab takes the hero over, and the first cannot take it back by itself", async () => {
  const first = await joinAsPlayer(server.url, { tab: "a" });
  await first.go(4, 4);
  await first.arrival();
  const second = await joinAsPlayer(server.url, { key: first.key, tab: "b" });
  expect(await first.closed).toBe(CLOSE_CODES.displaced);
  expect(second.motion().points).toEqual([{ x: 4, y: 4 }]);
  const again = await postJoin(server.url, { key: first.key, tab: "a", automatic: true });
  expect(await again.json()).toEqual({ error: "displaced" });
  expect(await second.go(3, 3)).toBe("ok");
  await second.room.leave();
});

test("a seat that was overtaken by a later join is refused", async () => {
  const stale = await (await postJoin(server.url, {})).json();
  const current = await joinAsPlayer(server.url, { key: stale.key, map: "cellar" });
  await expect(new Client(server.url).consumeSeatReservation(stale.seat, WorldState)).rejects.toThrow("displaced");
  await current.room.leave();
});

test("so is one that is overtaken while its record is on the way from the database", async () => {
  const { heroes } = server.services;
  const { key, seat } = await (await postJoin(server.url, {})).json();
  const [read, delivery] = [Promise.withResolvers(), Promise.withResolvers()];
  const find = vi.spyOn(heroes, "find").mockImplementationOnce(async (heroId) => {
    find.mockRestore();
    const record = await heroes.find(heroId);
    read.resolve();
    return delivery.promise.then(() => record);
  });
  const overtaken = new Client(server.url).consumeSeatReservation(seat, WorldState);
  await read.promise;
  const later = await joinAsPlayer(server.url, { key });
  delivery.resolve();
  await expect(overtaken).rejects.toThrow("displaced");
  await later.room.leave();
});

test("a portal moves the hero to the other room in one step, and a click on it leads back", async () => {
  const watcher = await joinAsPlayer(server.url);
  const { key, go, closed, actorId } = await joinAsPlayer(server.url, { tab: "a" });
  await go(2, 8);
  expect(await closed).toBe(CLOSE_CODES.portal);
  await until(() => !watcher.entity(actorId));
  const below = await joinAsPlayer(server.url, { key, tab: "a", automatic: true });
  expect([below.map.id, below.motion().points]).toEqual(["cellar", [{ x: 20, y: 5 }]]);
  below.room.send("move", { sequence: 1, goal: { x: 20, y: 5 } });
  expect(await below.closed).toBe(CLOSE_CODES.portal);
  const above = await joinAsPlayer(server.url, { key, tab: "a", automatic: true });
  expect([above.map.id, above.motion().points]).toEqual(["yard", [{ x: 2, y: 8 }]]);
  await Promise.all([above.room.leave(), watcher.room.leave()]);
});

test("a portal to nowhere leaves the hero where it is, free to walk on", async () => {
  const player = await joinAsPlayer(server.url);
  await player.go(6, 2);
  await player.arrival();
  await until(() => player.heard.notice.length > 0);
  expect(player.heard.notice).toEqual([{ type: "portal-shut", reason: "unknown-map" }]);
  await player.go(8, 2);
  expect(await player.arrival()).toEqual({ x: 8, y: 2 });
  await player.room.leave();
});

test("a map that is slow to prepare keeps no other from opening", async () => {
  const { catalogue } = server.services;
  const load = catalogue.load.bind(catalogue);
  const prepared = Promise.withResolvers();
  const loads = vi.spyOn(catalogue, "load").mockImplementation(async (id) => {
    if (id === "vast") await prepared.promise;
    return load(id);
  });
  onTestFinished(() => loads.mockRestore());
  const slow = joinAsPlayer(server.url, { map: "vast" });
  await until(() => loads.mock.calls.length > 0);
  const quick = await joinAsPlayer(server.url, { map: "tiny" });
  prepared.resolve();
  for (const { room } of [quick, await slow]) await room.leave();
  expect([quick.map.id, (await slow).map.id]).toEqual(["tiny", "vast"]);
});

test("a host's species file is used, beside a broken one", async () => {
  const player = await joinAsPlayer(server.url, { map: "den" });
  expect(player.species.fox).toMatchObject({ look: "wolf", name: "狐狸", dangerous: false });
  await until(() => [...player.room.state.entities.values()].some(({ kind }) => kind === "fox"));
  await player.room.leave();
});

test("a full room and an unknown map are refused by name, but a hero keeps its own place", async () => {
  const crowd = await Promise.all(Array.from({ length: 12 }, () => joinAsPlayer(server.url, { map: "cramped" })));
  expect(await (await postJoin(server.url, { map: "cramped" })).json()).toEqual({ error: "full" });
  expect(await (await postJoin(server.url, { map: "../yard" })).json()).toEqual({ error: "unknown-map" });
  crowd[0] = await joinAsPlayer(server.url, { key: crowd[0].key });
  await Promise.all(crowd.map(({ room }) => room.leave()));
});

test("a hero that asks for seats and takes none holds one place, and is counted as no player", async () => {
  const { key } = await (await postJoin(server.url, { map: "cellar" })).json();
  for (let again = 0; again < 30; again++) expect((await postJoin(server.url, { key })).status).toBe(200);
  const player = await joinAsPlayer(server.url, { map: "cellar" });
  await expect.poll(() => playersByMap(server.url)).toMatchObject({ cellar: 1 });
  await player.room.leave();
});

test.for([
  ["its own page", () => new URL(server.url).origin, true],
  ["a page that the host allows", () => "https://school.example", true],
  ["another site", () => "https://elsewhere.example", false],
  ["another port of its host", () => "http://127.0.0.1:1", false],
  ["a sandboxed page", () => "null", false],
])("whether a socket from %s may take a seat", async ([, originOf, isLetIn]) => {
  const { seat } = await (await postJoin(server.url, { map: "den" })).json();
  const client = new Client(server.url, { headers: { origin: originOf() } });
  const [{ status, value: room }] = await Promise.allSettled([client.consumeSeatReservation(seat, WorldState)]);
  await room?.leave();
  expect(status).toBe(isLetIn ? "fulfilled" : "rejected");
});
