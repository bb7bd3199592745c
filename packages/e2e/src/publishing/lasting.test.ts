import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startCluster, type TestCluster } from "../cluster/testing/cluster.ts";
import { startGame } from "../testing/game.ts";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { fieldWith, plainImage, publisherAt } from "./testing/publisher.ts";

test("a server that is killed while publishing comes back with a whole version, and none older than it confirmed", async () => {
  const data = await mkdtemp(join(tmpdir(), "surefoot-data-"));
  const first = await startGame("--data", data);
  const image = plainImage(9, 9, 9);
  const numbered = (number) => fieldWith({ name: `${number}`, width: 40 + number, image: `${image.hash}.png` });
  let api = publisherAt(first.url);
  await api.call("PUT", `assets/${image.hash}`, image.bytes);
  let confirmed = 0;
  const publishing = (async () => {
    for (;;) confirmed = (await api.replace("field", numbered(confirmed + 1))).version;
  })().catch(() => {});
  await until(() => confirmed >= 3);
  await setTimeout(7);
  first.child.kill("SIGKILL");
  await Promise.all([publishing, once(first.child, "exit")]);
  await first.stop();

  const second = await startGame("--data", data, "--start-map", "field");
  onTestFinished(() => second.stop().then(() => rm(data, { recursive: true })));
  api = publisherAt(second.url);
  const [{ number }] = await api.json("maps/field/versions");
  expect([confirmed, confirmed + 1]).toContain(number);
  expect(await api.json("maps/field")).toMatchObject({ width: 40 + number, tilesets: [{ imagewidth: 16 }] });
  expect((await (await postJoin(second.url, {})).json()).map.name).toBe(`${number}`);
  expect((await api.call("DELETE", "maps/field", undefined, "*")).status).toBe(409);
});

describeWith(["PostgreSQL", "Redis", "nginx"], "publishing in a cluster", () => {
  let cluster: TestCluster;
  const at = (node: "a" | "b") => publisherAt(cluster.nodes[node].url);
  beforeAll(async () => {
    cluster = await startCluster();
  });
  afterAll(() => cluster.stop());

  test("of rivals who have seen the same version, one wins", async () => {
    const { etag } = await at("a").replace("contested", fieldWith());
    const rivals = ["a", "b", "a", "b"].map((node, name) => at(node).put("contested", fieldWith({ name }), etag));
    const statuses = (await Promise.all(rivals)).map(({ status }) => status);
    expect(statuses.toSorted()).toEqual([200, 412, 412, 412]);
    expect(await at("b").json("maps/contested/versions")).toMatchObject([{ number: 2 }, { number: 1 }]);
  });

  test("a room follows what another process publishes, also while Redis is away", async () => {
    const image = plainImage(4, 5, 6);
    await at("a").call("PUT", `assets/${image.hash}`, image.bytes);
    await at("b").replace("shared", fieldWith());
    await at("a").listing("shared");
    const player = await joinAsPlayer(cluster.url, { map: "shared" });
    const maps = [];
    player.room.onMessage("place", ({ map }) => maps.push(map));
    const other = at(player.map.sceneUrl.startsWith("node/a/") ? "b" : "a");
    await other.replace("shared", fieldWith({ name: "Told", image: `${image.hash}.png` }));
    await until(() => maps.at(-1)?.name === "Told");
    expect((await fetch(cluster.url + maps[0].sceneUrl)).status).toBe(200);
    await cluster.redis.halt();
    await other.replace("shared", fieldWith({ name: "Untold" }));
    await until(() => maps.at(-1)?.name === "Untold");
    await cluster.redis.start();
    await player.room.leave();
  });
});
