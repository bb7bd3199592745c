import { EXPULSION_CODES } from "@surefoot/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { nodeOf, startClusterOn } from "../cluster/testing/cluster.ts";
import { askAdmin, bearing, tallyStatuses } from "../testing/admin.ts";
import { ADMIN_TOKEN } from "../testing/game.ts";
import { joinAsPlayer, postJoin, until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { yardWith } from "../testing/test-server.ts";

describeWith(["PostgreSQL", "Redis", "nginx"], "administering a cluster", () => {
  let cluster;
  let cookie;
  const players = { a: undefined, b: undefined };
  const ask = (node, method, path, body?) => askAdmin(cluster.nodes[node].url, method, path, body);

  beforeAll(async () => {
    cluster = await startClusterOn({ "yard.tmj": yardWith(["spawn", 2, 2]) }, "--start-map=yard", "--password=open");
    const signedIn = await fetch(`${cluster.nodes.a.url}api/admin/session`, { headers: bearing(ADMIN_TOKEN) });
    [cookie] = signedIn.headers.get("set-cookie")!.split(";");
    for (let count = 0; count < 20 && !(players.a && players.b); count++) {
      const player = await joinAsPlayer(cluster.url, { name: `Hero ${count}`, party: "start-private" }, { cookie });
      if (players[nodeOf(player.seat)]) await player.room.leave();
      else players[nodeOf(player.seat)] = player;
    }
  }, 120_000);
  afterAll(() => cluster.stop(), 60_000);

  test("either process sees and speaks to the players of both", async () => {
    for (const node of ["a", "b"]) {
      expect(await ask(node, "GET", "overview")).toMatchObject({
        nodes: ["a", "b"].map((name) => ({ name, rooms: [{ mapId: "yard", players: 1 }] })),
        silent: [],
      });
      expect(await ask(node, "GET", "players?address=127.0.0.1")).toMatchObject({ connected: 2 });
      expect(await ask(node, "POST", "announcements", { text: node })).toEqual({ told: 2 });
    }
    await until(() => Object.values(players).every(({ heard }) => heard.host.length === 2));
  });

  test("a mute and a ban made on one process hold on the other as soon as they are answered", async () => {
    const { hero, heard, closed, key } = players.b;
    await ask("a", "POST", "sanctions", { kind: "mute", hero: { id: hero.id } });
    await until(() => heard.host.at(-1).type === "muted");
    const { id } = await ask("a", "POST", "sanctions", { kind: "ban", hero: { id: hero.id }, minutes: 60 });
    expect((await postJoin(cluster.nodes.b.url, { key }, { cookie })).status).toBe(403);
    expect(await closed).toBe(EXPULSION_CODES.banned);
    await ask("b", "DELETE", `sanctions/${id}`);
    expect((await postJoin(cluster.nodes.a.url, { key }, { cookie })).status).toBe(200);
  });

  test("wrong guesses count across processes", async () => {
    const guess = (node) => () =>
      fetch(`${cluster.nodes[node].url}metrics`, { headers: { ...bearing("wrong"), "x-forwarded-for": "192.0.2.1" } });
    expect(await tallyStatuses(20, guess("a"))).toEqual({ 401: 20 });
    // Redis delivers in order, so the hits arrive before this question does.
    await ask("a", "GET", "overview");
    expect(await tallyStatuses(1, guess("b"))).toEqual({ 429: 1 });
  });

  test("with Redis away, a process names the one it cannot reach and a ban still gets there", async () => {
    await cluster.redis.halt();
    await until(async () => (await ask("b", "GET", "overview")).silent.includes("a"));
    await ask("b", "POST", "sanctions", { kind: "ban", hero: { id: players.a.hero.id } });
    expect(await players.a.closed).toBe(EXPULSION_CODES.banned);
  });
});
