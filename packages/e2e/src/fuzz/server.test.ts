import { clientMessages, tableMessages } from "@surefoot/protocol";
import { Random } from "@surefoot/world";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fieldWith, publisherAt } from "../publishing/testing/publisher.ts";
import { bearing, from } from "../testing/admin.ts";
import { ADMIN_TOKEN } from "../testing/game.ts";
import { joinAsPlayer, postJoin } from "../testing/player.ts";
import { routesOf } from "../testing/routes.ts";
import { sitFromTitle } from "../testing/table-player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";
import { casesOf, TIMEOUT } from "./testing/cases.ts";
import { assertCivil } from "./testing/oracles.ts";
import { type Arena, openArena } from "./testing/server/arena.ts";
import { TABLE_MESSAGES, WORLD_MESSAGES } from "./testing/server/messages.ts";
import { IMAGE, REQUESTS, SCRATCH_MAP } from "./testing/server/requests.ts";
import { send, spoilRequest } from "./testing/server/spoil-request.ts";
import { unrulyPlayer } from "./testing/server/unruly-players.ts";

let arena: Arena;
beforeAll(async () => {
  arena = await openArena();
});
afterAll(() => arena.close());

/** A fault's first sign is often only a closed socket, so the server's own condition has the first word. */
async function trying(name: string, work: () => Promise<unknown>) {
  try {
    await work().catch(async (error) => {
      await arena.check();
      throw error;
    });
  } catch (error) {
    throw new Error(`${name}: ${error.message}`, { cause: error });
  }
}

test.for([
  ["world", WORLD_MESSAGES, clientMessages],
  ["table", TABLE_MESSAGES, tableMessages],
])("every message of a %s room has a generator of valid ones", ([kind, generators, schemas]) => {
  expect(Object.keys(generators).sort()).toEqual(Object.keys(schemas).sort());
  for (const { random } of casesOf(kind, 5)) {
    for (const [type, schema] of Object.entries(schemas))
      schema.parse(generators[type](random, { target: 1, others: [] }));
  }
});

test("every route has a generator", async () => {
  const server = await serveMaps({ "yard.tmj": yardWith(["spawn", 2, 2]) });
  const routes = await routesOf(server.url).finally(server.stop);
  expect(Object.keys(REQUESTS).sort()).toEqual(routes.sort());
});

test("a message of a type too long to quote in a close frame closes only its own socket", async () => {
  for (const { room, closed } of [await joinAsPlayer(arena.game.url), await sitFromTitle(arena.game.url, "tiles")]) {
    room.send("x".repeat(200));
    await closed;
    await arena.check();
  }
});

test("unruly players leave worlds and tables in order, through portals and changes of the map", TIMEOUT, async () => {
  const { url } = arena.game;
  const bystander = await sitFromTitle(url, "tiles");
  const players = [1, 2, 3, 4].map((number) => unrulyPlayer(url, number));
  for (const { name, index, random } of casesOf("messages", 100)) {
    await trying(name, async () => {
      const turns = players.map(({ misbehave }) => misbehave(new Random(random.below(2 ** 32))));
      await Promise.all([...turns, index % 25 === 12 && arena.moveWall(1 + random.below(15))]);
      await arena.check();
      if (index % 50 === 30) await Promise.all(players.map(({ crossPortal }) => crossPortal()));
    });
  }
  await bystander.ask("deal", { source: "easy" });
  expect(await bystander.followHints()).toMatchObject({ ranking: "hint" });
});

test.for(Object.entries(REQUESTS))("%s answers whatever it is sent", TIMEOUT, async ([route, generate]) => {
  const { url } = arena.game;
  const publisher = publisherAt(url);
  await publisher.call("PUT", `assets/${IMAGE.hash}`, IMAGE.bytes);
  if (!(await publisher.listing(SCRATCH_MAP))) await publisher.put(SCRATCH_MAP, fieldWith());
  const known = await (await postJoin(url, { party: "start-public" })).json();
  const token = bearing(ADMIN_TOKEN);

  for (const { name, index, random } of casesOf(route, route.startsWith("P") ? 40 : 10)) {
    const valid = generate(random, known);
    const address = from(`10.${random.below(256)}.${random.below(256)}.1`);
    const hasToken = index === 0 || random.chance(0.7);
    const request = index === 0 ? valid : spoilRequest(random, valid);
    await trying(name, async () => {
      const answer = await send(url, route, {
        ...request,
        headers: { ...address, ...(hasToken && token), ...request.headers },
      });
      assertCivil(answer);
      if (index === 0) expect(answer.status, answer.body).toBeLessThan(400);
      if (!hasToken && /api\/admin|metrics/.test(route)) expect(answer.status).toBeGreaterThanOrEqual(400);
    });
  }
  await trying(route, arena.check);
});
