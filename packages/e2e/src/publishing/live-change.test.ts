import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { CLOSE_CODES, WorldState } from "@surefoot/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { serveMaps } from "../testing/test-server.ts";
import { fieldWith, publisherAt } from "./testing/publisher.ts";

let server: Awaited<ReturnType<typeof serveMaps>>;
let api: ReturnType<typeof publisherAt>;
const yak = { type: "animal", name: "yak", x: 100, y: 100 };

beforeAll(async () => {
  server = await serveMaps({ "yard.tmj": fieldWith(), "pasture.tmj": fieldWith({ objects: [yak] }) });
  api = publisherAt(server.url);
});
afterAll(() => server.stop());

async function enter(map: string) {
  const player = await joinAsPlayer(server.url, { map });
  const places = [];
  player.room.onMessage("place", (place) => places.push(place));
  const kinds = () => [...player.room.state.entities.values()].map(({ kind }) => kind);
  return { ...player, places, kinds };
}

test("a wall published across a walk reroutes it and moves whoever stood there, and nobody is dropped", async () => {
  const size = { width: 200 };
  await api.replace("walled", fieldWith(size));
  const [walker, stander] = [await enter("walled"), await enter("walled")];
  await stander.go(6, 2);
  await stander.arrival();
  await walker.ask("move", { goal: { x: 190, y: 5 } });
  const isWall = (x, y) => (x === 6 || x === 7 ? y < 4 : x === 180 && y < 19);
  await api.replace("walled", fieldWith({ ...size, isWall }));
  await until(() => walker.places.length > 0 && walker.motion().points.some(({ y }) => y > 18));
  await expect.poll(() => stander.motion().points).toEqual([{ x: 5, y: 2 }]);
  expect((await fetch(server.url + walker.places[0].map.sceneUrl)).status).toBe(200);
  expect(await stander.go(6, 2)).toBe("blocked");
  await Promise.all([walker.room.leave(), stander.room.leave()]);
});

test("a saved file changes the room in place, to another size and shape too", async () => {
  const player = await enter("yard");
  await player.go(8, 5);
  await player.arrival();
  const sheep = { type: "animal", name: "sheep", x: 40, y: 40 };
  const diamond = { orientation: "isometric", width: 6, height: 6, tilewidth: 64, tileheight: 32, objects: [sheep] };
  await writeFile(join(server.folder, "yard.tmj"), fieldWith(diamond));
  await until(() => player.kinds().includes("sheep"));
  expect(player.motion().points).toEqual([{ x: 5, y: 5 }]);
  expect(await player.go(20, 5)).toBe("out-of-bounds");
  await player.room.leave();
});

test("a species file reaches a running room, and its card comes before its animals", async () => {
  const player = await enter("pasture");
  await writeFile(join(server.folder, "yak.species.json"), '{"like":"sheep","name":"Yak"}');
  await until(() => player.kinds().includes("yak"));
  expect(player.places.at(-1).species.yak.name).toBe("Yak");
  await player.room.leave();
});

test("a seat that was reserved before a change is told of the new map", async () => {
  await api.replace("late", fieldWith());
  const witness = await enter("late");
  const { seat } = await (await postJoin(server.url, { map: "late" })).json();
  await api.replace("late", fieldWith({ name: "Changed" }));
  await until(() => witness.places.length > 0);
  const room = await new Client(server.url).consumeSeatReservation(seat, WorldState);
  const heard = {};
  room.onMessage("*", (type, message) => Object.assign(heard, { [type]: message }));
  expect(await until(() => heard.place)).toEqual(witness.places[0]);
  await Promise.all([room.leave(), witness.room.leave()]);
});

test("those in a map that is withdrawn go on in the starting map", async () => {
  const { etag } = await api.replace("brief", fieldWith());
  const player = await enter("brief");
  await api.call("DELETE", "maps/brief", undefined, etag);
  expect(await player.closed).toBe(CLOSE_CODES.portal);
  expect((await (await postJoin(server.url, { key: player.key })).json()).map.id).toBe("yard");
});
