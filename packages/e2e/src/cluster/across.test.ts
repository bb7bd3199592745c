import { CLOSE_CODES, MAX_PARTY_SIZE } from "@surefoot/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startGame } from "../testing/game.ts";
import { huntingGround } from "../testing/hunting-ground.ts";
import { joinAsPlayer, playersByMap, postJoin, until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { postTables, sitAt, takeSeat } from "../testing/table-player.ts";
import { yardWith } from "../testing/test-server.ts";
import { nodeOf, startClusterOn, type TestCluster } from "./testing/cluster.ts";
import { freePort } from "./testing/daemon.ts";

const maps = {
  "yard.tmj": yardWith(["spawn", 2, 2], ["portal", 2, 4, { map: "cellar" }]),
  "cellar.tmj": yardWith(["spawn", 30, 2], ["puzzle", 31, 2, { game: "tiles", opens: "vault" }, "lock"]),
  "hall.tmj": yardWith(["spawn", 2, 2], ["portal", 2, 4, { map: "yard" }]),
  "road.tmj": yardWith(["spawn", 1, 0]),
  ...huntingGround("field"),
};
const MAX_PLAYERS = 4;

describeWith(["Redis", "PostgreSQL", "nginx"], "across two processes", () => {
  let cluster: TestCluster;
  /** They keep the yard open in one process and the cellar in the other. */
  let keepers;
  beforeAll(async () => {
    cluster = await startClusterOn(maps, "--start-map", "yard", "--max-players", String(MAX_PLAYERS));
    keepers = await Promise.all(["yard", "cellar"].map((map) => joinAsPlayer(cluster.url, { map })));
  });
  afterAll(() => cluster.stop());

  const leaveAll = (...players) => Promise.all(players.map(({ room }) => room.leave()));
  const otherThan = ({ seat }) => cluster.nodes[nodeOf(seat) === "a" ? "b" : "a"];
  /** Asks one process itself, where nginx would choose. */
  const joinThrough = (node, body) => joinAsPlayer(cluster.url, body, {}, node.url);

  test("rooms that open together are spread, and every process lists them all", async () => {
    expect(keepers.map(({ seat }) => nodeOf(seat)).sort()).toEqual(["a", "b"]);
    for (const { url } of Object.values(cluster.nodes)) {
      await expect.poll(() => playersByMap(url), { timeout: 20_000 }).toMatchObject({ yard: 1, cellar: 1 });
    }
    for (const { map } of keepers) expect((await fetch(cluster.url + map.sceneUrl)).status).toBe(200);
  });

  test("a portal leads into the other process, and a party keeps in touch through it", async () => {
    const ann = await joinAsPlayer(cluster.url, { tab: "a", party: "start-public" });
    const bob = await joinThrough(otherThan(ann), { party: { invite: ann.party.invite } });
    await ann.go(2, 4);
    expect(await ann.closed).toBe(CLOSE_CODES.portal);
    const below = await joinAsPlayer(cluster.url, { key: ann.key, tab: "a", automatic: true });
    expect([bob.seat.roomId, below.seat.roomId]).toEqual(keepers.map(({ seat }) => seat.roomId));
    await until(() => bob.heard.party.at(-1)?.some(({ mapId }) => mapId === "cellar"));
    below.room.send("chat", { channel: "party", text: "下来吧" });
    expect(await until(() => bob.heard.chat[0])).toMatchObject({ text: "下来吧", from: { id: ann.hero.id } });
    await leaveAll(below, bob);
  });

  test("a takeover through the other process waits for the old room's save", async () => {
    const first = await joinAsPlayer(cluster.url, { map: "road", tab: "a" });
    await first.go(3, 0);
    await first.arrival();
    // From here on, a save takes a second to reach its row, and a claim no time.
    await cluster.postgres.query(`
      create function dawdle() returns trigger language plpgsql as $$ begin
        if current_query() like '%with saved%' then perform pg_sleep(1); end if; return null; end $$;
      create trigger dawdle before update on heroes execute function dawdle()`);
    await first.go(5, 0);
    await first.arrival();
    const second = await joinThrough(otherThan(first), { key: first.key, tab: "b" });
    await cluster.postgres.query("drop trigger dawdle on heroes");
    expect([await first.closed, second.motion().points]).toEqual([CLOSE_CODES.displaced, [{ x: 5, y: 0 }]]);
    await leaveAll(second);
  });

  test("a full world opens once more in the other process, a party stays in one copy, and then it is full", async () => {
    const enter = (body = {}) => joinAsPlayer(cluster.url, { map: "hall", ...body });
    const ann = await enter({ party: "start-public" });
    const crowd = await Promise.all(Array.from({ length: 2 * MAX_PLAYERS - 1 }, () => enter()));
    const copies = Object.groupBy([ann, ...crowd], ({ seat }) => `${nodeOf(seat)} ${seat.roomId}`);
    expect(Object.values(copies).map((copy) => copy!.length)).toEqual([MAX_PLAYERS, MAX_PLAYERS]);
    expect(new Set(crowd.map(({ seat }) => nodeOf(seat))).size).toBe(2);
    expect(await (await postJoin(cluster.url, { map: "hall" })).json()).toEqual({ error: "full" });
    await expect.poll(() => playersByMap(cluster.url), { timeout: 20_000 }).toMatchObject({ hall: 2 * MAX_PLAYERS });

    const bob = await joinAsPlayer(cluster.url, { tab: "b", party: { invite: ann.party.invite } });
    await leaveAll(...crowd.filter(({ seat }) => seat.roomId !== ann.seat.roomId));
    await bob.go(2, 4);
    await bob.closed;
    const bobBack = await enter({ key: bob.key });
    expect([bob.seat.roomId, bobBack.seat.roomId]).toEqual([ann.seat.roomId, ann.seat.roomId]);
    await leaveAll(ann, bobBack, ...crowd.filter(({ seat }) => seat.roomId === ann.seat.roomId));
  });

  test("a burst of invitations through both processes does not overfill a party", async () => {
    const ann = await joinAsPlayer(cluster.url, { party: "start-private" });
    const urls = Object.values(cluster.nodes).map(({ url }) => url);
    const ask = async (_, index) => (await postJoin(urls[index % 2], { party: { invite: ann.party.invite } })).json();
    const replies = await Promise.all(Array.from({ length: MAX_PARTY_SIZE + 5 }, ask));
    expect(replies.flatMap(({ error }) => error ?? [])).toEqual(Array(6).fill("party-full"));
    await leaveAll(ann);
  });

  test("guests of the title screen meet at one table and watch each other, whichever process they ask", async () => {
    const sit = async ({ url }) => takeSeat(cluster.url, await (await postTables(url, { game: "tiles" })).json());
    const [player, watcher] = await Promise.all(Object.values(cluster.nodes).map(sit));
    const { puzzle } = await player.ask("deal", { source: "easy" });
    const { id } = await until(() => watcher.heard.company.at(-1)?.[0]);
    watcher.room.send("watch", { id });
    expect(await until(() => watcher.heard.watched[0])).toMatchObject({ puzzle });
    await leaveAll(player, watcher);
  });

  test("a win at a world's table is credited", async () => {
    const hero = await joinAsPlayer(cluster.url, { map: "cellar" });
    const table = await sitAt(cluster.url, hero, "lock");
    await table.ask("deal", { source: "last" });
    expect(await table.followHints()).toMatchObject({ isCredited: true });
    await until(() => hero.heard.progress.at(-1).feats.includes("vault"));
    await leaveAll(hero, table);
  });

  test("both processes rank a hero", async () => {
    const hero = await joinAsPlayer(cluster.url, { map: "field", name: "Mei" });
    const [prey] = await until(() => [...hero.room.state.entities].find(([, { kind }]) => kind === "target"));
    await hero.ask("attack", { target: Number(prey) });
    await until(() => hero.heard.progress.at(-1).experience > 0);
    for (const { url } of Object.values(cluster.nodes)) {
      expect(await (await fetch(`${url}api/leaderboards`)).json()).toMatchObject({ experience: [{ name: "Mei" }] });
    }
    await leaveAll(hero);
  });

  test("an address's limit is shared by the processes", async () => {
    const start = async ({ url }) => {
      const body = { map: "nowhere", party: "start-private" };
      return (await (await postJoin(url, body, { "x-forwarded-for": "203.0.113.7" })).json()).error;
    };
    while ((await start(cluster.nodes.a)) === "unknown-map");
    expect(await start(cluster.nodes.b)).toBe("too-many-requests");
  });

  test("a process cannot start under the name of one that runs, or without its Redis", async () => {
    const start = (redisUrl) =>
      startGame("--redis-url", redisUrl, "--database-url", cluster.postgres.url, "--node", "a");
    await expect(start(cluster.redis.url)).rejects.toThrow('Another process is running as "a"');
    const nowhere = `127.0.0.1:${await freePort()}`;
    await expect(start(`redis://:secret@${nowhere}`)).rejects.toThrow(`surefoot: Redis at ${nowhere} cannot be used`);
  });

  test("a process that wakes after being taken for dead lets go of a hero that was claimed meanwhile", async () => {
    const first = await joinAsPlayer(cluster.url, { map: "road", tab: "a" });
    const sleeper = cluster.nodes[nodeOf(first.seat)].child;
    await first.go(2, 0);
    const storedPlaces = async () =>
      (await cluster.postgres.query("select whereabouts from heroes where map_id = 'road'")).map(
        ({ whereabouts }) => JSON.parse(whereabouts).at,
      );
    await expect.poll(storedPlaces, { timeout: 20_000, interval: 250 }).toContainEqual({ x: 2, y: 0 });
    sleeper.kill("SIGSTOP");
    const second = await joinThrough(otherThan(first), { key: first.key, tab: "b" }).finally(() =>
      sleeper.kill("SIGCONT"),
    );
    expect([nodeOf(second.seat) === nodeOf(first.seat), second.motion().points]).toEqual([false, [{ x: 2, y: 0 }]]);
    await first.closed;
    const again = await postJoin(otherThan(first).url, { key: first.key, tab: "a", automatic: true });
    expect(await again.json()).toEqual({ error: "displaced" });
    expect(await second.go(3, 0)).toBe("ok");
  });
});
