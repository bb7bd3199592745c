import { once } from "node:events";
import { connect } from "node:net";
import { Random } from "@surefoot/world";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

let server;
let bystander;
let faults;
beforeAll(async () => {
  server = await serveMaps({ "yard.tmj": yardWith(["spawn", 2, 2]) }, { animals: 20 });
  faults = vi.spyOn(server.services.log, "error");
  bystander = await joinAsPlayer(server.url);
});
afterAll(() => server.stop());

let turn = 0;
async function expectUndisturbed() {
  expect(await bystander.go(3 + (turn++ % 2) * 4, 12)).toMatch(/^(ok|already-there)$/);
  expect(faults).not.toHaveBeenCalled();
}

describe("over the socket", () => {
  const goal = { x: 5, y: 5 };
  test.each([
    ["no body", "move", undefined],
    ["text for a number", "move", { sequence: 1, goal: { x: "5", y: 5 } }],
    ["NaN", "move", { sequence: 1, goal: { x: Number.NaN, y: 5 } }],
    ["infinity", "move", { sequence: 1, goal, atMs: Number.NEGATIVE_INFINITY }],
    ["a huge coordinate", "move", { sequence: 1, goal: { x: 1e300, y: 5 } }],
    ["an oversized message", "move", { sequence: 1, goal, padding: "x".repeat(5000) }],
    ["an animal's ability", "use", { sequence: 1, ability: "maul", aim: goal }],
    ["a negative view", "view", { width: -1, height: 5 }],
    ["an unknown type", "teleport", goal],
    ["an inherited name", "constructor", goal],
  ])("%s closes that client's socket and moves nobody", async (_, type, message) => {
    const rogue = await joinAsPlayer(server.url);
    const { points } = rogue.motion();
    rogue.room.send(type, message);
    await rogue.closed;
    const back = await joinAsPlayer(server.url, { key: rogue.key });
    expect(back.motion().points).toEqual(points);
    await back.room.leave();
    await expectUndisturbed();
  });

  test("random and truncated frames harm nobody", async () => {
    const random = new Random(7);
    const lengths = [0xdc, 0xdd, 0xde, 0xdf, 0xdb, 0xc6, 0xc9, 0xd4, 0x72, 0xff];
    for (let round = 0; round < 25; round++) {
      const rogue = await joinAsPlayer(server.url);
      for (let frame = 0; frame < 60; frame++) {
        const head = random.pick([
          [],
          [10],
          [13],
          [17],
          [21],
          [13, 0xa4, ...Buffer.from("move")],
          [21, 1, 0xa4, ...Buffer.from("view")],
        ]);
        const tail = Array.from({ length: random.below(12) }, () =>
          random.chance(0.5) ? random.pick(lengths) : random.below(256),
        );
        rogue.room.connection.send(Uint8Array.from([...head, ...tail]));
      }
      rogue.room.connection.close();
      await rogue.closed;
    }
    await expectUndisturbed();
    await until(() => bystander.room.state.players === 1);
  });

  test("a flood is cut off", async () => {
    const rogue = await joinAsPlayer(server.url);
    for (let sequence = 1; sequence <= 5000; sequence++)
      rogue.room.send("move", { sequence, goal: { x: 9, y: 1 }, run: true });
    await rogue.closed;
    await expectUndisturbed();
  });

  test.each(["/", "/x/__proto__?sessionId=constructor", "/x/ROOM?sessionId=__proto__", "/x/ROOM?sessionId=SESSION"])(
    "a socket for %s, which has no seat, is not opened",
    async (path) => {
      const { roomId, sessionId } = bystander.seat;
      const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
      const upgrade =
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==";
      socket.write(
        `GET ${path.replace("ROOM", roomId).replace("SESSION", sessionId)} HTTP/1.1\r\nHost: a\r\n${upgrade}\r\n\r\n`,
      );
      expect(String(await once(socket, "data"))).toMatch(/^HTTP\/1.1 403/);
      await expectUndisturbed();
    },
  );
});

describe("over HTTP", () => {
  test.each(["monitor", "playground"])("there is no %s", async (path) => {
    expect((await fetch(server.url + path, { method: "POST", body: "{}" })).status).toBe(404);
  });

  test("another origin is granted nothing", async () => {
    const headers = { origin: "http://elsewhere.test", "access-control-request-method": "POST" };
    for (const method of ["OPTIONS", "GET"]) {
      const response = await fetch(`${server.url}api/maps`, { method, headers });
      expect([...response.headers.keys()].filter((name) => name.startsWith("access-control"))).toEqual([]);
    }
    expect((await postJoin(server.url, {}, { "content-type": "text/plain" })).status).toBe(400);
  });

  test("a large or malformed join is refused", async () => {
    expect((await postJoin(server.url, { name: "x".repeat(100_000) })).status).toBe(413);
    for (const body of [{ name: "" }, { look: 99 }, { key: {} }, { tab: null }]) {
      expect(await (await postJoin(server.url, body)).json()).toEqual({ error: "bad-request" });
    }
  });
});

test("killing the workers in the middle of a search loses nothing, and the request is still answered", async () => {
  const pool = server.services.pools.quick;
  const run = pool.run.bind(pool);
  const fates: string[] = [];
  vi.spyOn(pool, "run").mockImplementation(async (batch, options) => {
    if (options.name !== "routes" || fates.length > 0) return run(batch, options);
    fates.push("sent");
    // Enough work that the worker is still searching when it is killed.
    const doomed = run({ ...batch, jobs: Array(300_000).fill(batch.jobs[0]) }, options);
    setTimeout(() => Promise.all(pool.threads.map((thread) => thread.terminate())), 100);
    return doomed.catch((error) => {
      fates.push("killed");
      throw error;
    });
  });
  const animals = () => [...bystander.room.state.entities.values()].filter(({ kind }) => kind !== "hero");
  expect(await bystander.go(14, 3)).toBe("ok");
  expect(fates).toEqual(["sent", "killed"]);
  expect(await bystander.arrival()).toEqual({ x: 14, y: 3 });
  const motions = new Set(animals().map(({ motion }) => motion));
  await until(() => animals().filter(({ motion }) => !motions.has(motion)).length > 10);
  expect(animals()).toHaveLength(20);
});
