import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CloseCode } from "@colyseus/sdk";
import { positionAt, Random } from "@surefoot/world";
import { afterAll, expect, test } from "vitest";
import { startGame, surefoot } from "../testing/game.ts";
import { FIELD_PORTAL, huntingGround } from "../testing/hunting-ground.ts";
import { joinAsPlayer, until } from "../testing/player.ts";
import { writeMaps } from "../testing/test-server.ts";

const folder = await writeMaps({ ...huntingGround("east", "west"), "road.map": `400,1\n${"0".repeat(400)}\n` });
afterAll(() => rm(folder, { recursive: true }));
const data = join(folder, ".data");
const options = ["--maps", folder, "--data", data, "--start-map", "east", "--log-level", "debug"];

test("a second server on the same data folder refuses to start, and says why", async () => {
  const game = await startGame(...options);
  const second = await surefoot("serve", "--port", "0", ...options);
  await game.stop();
  expect([second.code, second.stderr]).toEqual([
    1,
    expect.stringMatching(/^surefoot: Another server is using the data folder .*\n$/),
  ]);
});

test("after kill -9 amid hunting, looting, portals and takeovers, all that was shown is there, and nothing twice", async () => {
  const random = new Random(5);
  const heroes = [0, 1, 2, 3].map(() => ({ key: undefined, shown: { experience: 0, hunted: 0, bag: {} } }));
  const coinsOf = ({ bag }) => bag.coin ?? 0;
  /** Every coin that anyone saw drop. */
  const dropped = new Set();
  const happened = new Set();
  let logs = "";

  for (let life = 0; life < 5; life++) {
    const game = await startGame(...options);
    let alive = true;

    async function play(hero, first) {
      let player = first;
      while (alive) {
        const { room, heard, closed, map } = player;
        const note = () => {
          for (const [id, { kind }] of room.state.entities) if (kind === "coin") dropped.add(`${life} ${map.id} ${id}`);
        };
        room.onStateChange(note);
        note();
        let open = true;
        void closed.then((code) => {
          happened.add(code);
          open = false;
        });
        for (let sequence = 1; open && alive && !random.chance(0.06); sequence++) {
          const prey = [...room.state.entities].filter(([, { kind, wounds }]) => kind === "target" && !wounds);
          if (random.chance(0.08)) room.send("move", { sequence, goal: FIELD_PORTAL, run: true });
          else if (prey.length > 0) room.send("attack", { sequence, target: Number(random.pick(prey)[0]) });
          await Promise.race([sleep(600), closed]);
        }
        const next = await joinAsPlayer(game.url, { key: hero.key }).catch(() => undefined);
        await closed;
        hero.shown = heard.progress.at(-1) ?? hero.shown;
        if (!next) return;
        player = next;
        expectKept(hero, (await until(() => next.heard.progress[0], 2000).catch(() => undefined)) ?? hero.shown);
      }
      await player.closed;
      hero.shown = player.heard.progress.at(-1) ?? hero.shown;
    }
    function expectKept({ shown }, now) {
      expect(now.experience).toBeGreaterThanOrEqual(shown.experience);
      expect(coinsOf(now)).toBeGreaterThanOrEqual(coinsOf(shown));
      expect(now.experience).toBe(now.hunted);
    }

    const players = await Promise.all(heroes.map(({ key }) => joinAsPlayer(game.url, { key })));
    const kept = await Promise.all(players.map(({ heard }) => until(() => heard.progress[0])));
    heroes.forEach((hero, index) => {
      expect(players[index].key).toBe(hero.key ?? players[index].key);
      hero.key = players[index].key;
      expectKept(hero, kept[index]);
    });
    expect(kept.reduce((sum, progress) => sum + coinsOf(progress), 0)).toBeLessThanOrEqual(dropped.size);
    const playing = Promise.all(heroes.map((hero, index) => play(hero, players[index])));
    await Promise.race([playing, sleep(life === 4 ? 0 : random.between(3500, 6000))]);
    alive = false;
    game.child.kill("SIGKILL");
    await playing;
    await game.stop();
    logs += game.log();
  }

  expect(heroes.reduce((sum, { shown }) => sum + coinsOf(shown), 0)).toBeGreaterThan(5);
  expect([...happened]).toEqual(expect.arrayContaining([4100, 4101]));
  const files = await Promise.all((await readdir(data)).map((file) => readFile(join(data, file), "latin1")));
  for (const { key } of heroes) expect([logs, ...files].join()).not.toContain(key);
});

test("Ctrl-C that arrives again and again, as npx passes it on, does not cut the saving short", async () => {
  const game = await startGame(...options);
  const { closed } = await joinAsPlayer(game.url);
  const pressing = setInterval(() => game.child.kill("SIGINT"), 1);
  const code = await closed.finally(() => clearInterval(pressing));
  await game.stop();
  expect(code).toBe(CloseCode.SERVER_SHUTDOWN);
});

test.each([
  ["SIGKILL", 5000],
  ["SIGTERM", 1000],
])("after %s a walking hero is where it was at most %d ms before", async (signal, ageMs) => {
  const before = await startGame(...options);
  const walker = await joinAsPlayer(before.url, { map: "road" });
  await walker.go(399, 0);
  await sleep(signal === "SIGKILL" ? 6500 : 1500);
  const killedMs = await walker.nowMs();
  before.child.kill(signal);
  await walker.closed;
  await before.stop();
  const after = await startGame(...options);
  const back = await joinAsPlayer(after.url, { key: walker.key });
  await after.stop();
  expect(back.map.id).toBe("road");
  expect(back.motion().points[0].x).toBeGreaterThan(positionAt(walker.motion(), killedMs - ageMs).x);
});
