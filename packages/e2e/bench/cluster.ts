/**
 * What a cluster costs, and how soon it mends. Run it after a build; it needs redis-server, PostgreSQL and nginx.
 * An argument, such as `portal`, chooses the measures whose names have it.
 */
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Client } from "@colyseus/sdk";
import { runLoad, standardMap, targetAt } from "@surefoot/loadtest";
import { type JoinReply, WorldState } from "@surefoot/protocol";
import { Redis } from "ioredis";
import { nodeOf, startClusterOn, type TestCluster } from "../src/cluster/testing/cluster.ts";
import { startHunt } from "../src/cluster/testing/hunt.ts";
import { ADMIN_TOKEN, dist, startGame } from "../src/testing/game.ts";
import { postJoin } from "../src/testing/player.ts";
import { writeMaps, yardWith } from "../src/testing/test-server.ts";

const CROSSINGS = 100;
const PLAYERS = { roam: 1000, churn: 300 };
const SECONDS = 20;

type Server = Pick<TestCluster, "url" | "stop">;

async function startAlone(files: Record<string, string>, ...options: string[]): Promise<Server> {
  const folder = await writeMaps(files);
  const game = await startGame("--maps", folder, ...options);
  return { url: game.url, stop: () => game.stop().finally(() => rm(folder, { recursive: true })) };
}

async function secondsToBeBack(): Promise<string> {
  await using running = new AsyncDisposableStack();
  const hunt = running.adopt(await startHunt(300), ({ stop }) => stop());
  await hunt.gathered();
  await hunt.grows(({ portals }) => portals);
  const [stranded, killedMs] = [hunt.playersOn("b"), performance.now()];
  hunt.nodes.b.child.kill("SIGKILL");
  await hunt.gathered((seat) => nodeOf(seat) === "b");
  const seconds = (performance.now() - killedMs) / 1000;
  return `${seconds.toFixed(1)} s for the last of ${stranded}`;
}

/** From a click on the portal that the hero stands on until it is in the other room's state. */
async function portalMs({ url, stop }: Server): Promise<string> {
  await using _running = { [Symbol.asyncDispose]: stop };
  const times: number[] = [];
  let key: string | undefined;
  for (let clickedMs = 0; times.length < CROSSINGS + 2; ) {
    const reply = (await (await postJoin(url, { key })).json()) as JoinReply;
    const room = await new Client(url).consumeSeatReservation(reply.seat, WorldState);
    room.reconnection.enabled = false;
    room.onMessage("*", () => {});
    await new Promise((resolve) =>
      room.onStateChange(({ entities }) => entities?.has(`${reply.actorId}`) && resolve(0)),
    );
    times.push(performance.now() - clickedMs);
    key = reply.key;
    clickedMs = performance.now();
    room.send("move", { sequence: 1, goal: { x: 2, y: 2 } });
    await new Promise((resolve) => room.onLeave(resolve));
  }
  // The first two opened the rooms.
  const sorted = times.slice(2).sort((a, b) => a - b);
  return `median ${sorted[CROSSINGS / 2].toFixed(0)} ms, p90 ${sorted[0.9 * CROSSINGS].toFixed(0)} ms`;
}

/** Gives a function that says how many commands and statements there have been each second since. */
async function countTraffic({ redis, postgres }: TestCluster, players: number): Promise<() => Promise<string>> {
  await postgres.query("create extension if not exists pg_stat_statements");
  async function read(): Promise<number[]> {
    const client = new Redis(redis.url);
    const commands = /total_commands_processed:(\d+)/.exec(await client.info("stats"))?.[1];
    client.disconnect();
    const [{ calls }] = await postgres.query("select sum(calls) as calls from pg_stat_statements");
    return [performance.now() / 1000, Number(commands), Number(calls)];
  }
  const before = await read();
  return async () => {
    const [seconds, commands, statements] = (await read()).map((total, index) => total - before[index]);
    const rate = (count: number): string => ((1000 * count) / seconds / players).toFixed(0);
    return `${rate(commands)} Redis commands and ${rate(statements)} statements a second per 1,000 players`;
  };
}

async function underLoad(server: Server | TestCluster, scenario: "roam" | "churn", map: string): Promise<string> {
  await using _running = { [Symbol.asyncDispose]: server.stop };
  const plan = {
    map,
    scenario,
    players: PLAYERS[scenario],
    seconds: SECONDS,
    rampSeconds: 25,
    seed: 1,
    processes: 1,
    checkers: 0,
  };
  let counting: ReturnType<typeof countTraffic> | undefined;
  let traffic: Promise<string> | undefined;
  const report = await runLoad(plan, join(dist, "bots.js"), {
    target: targetAt(server.url, ADMIN_TOKEN),
    signal: new AbortController().signal,
    onAllJoined: () => {
      if ("redis" in server) counting = countTraffic(server, plan.players);
    },
    // Read before the bots leave.
    onProgress: (_, seconds = 0) => {
      if (seconds >= SECONDS - 2) traffic ??= counting?.then((since) => since());
    },
  });
  const figures = [
    `${report.server?.cpuCores.toFixed(2)} core`,
    ...Object.entries(report.problems).map(([problem, times]) => `${problem} (${times} times)`),
    await traffic,
  ];
  return figures.filter(Boolean).join(", ");
}

const end = (map: string): string => yardWith(["spawn", 2, 2], ["portal", 2, 2, { map, spawn: "door" }, "door"]);
const portals = [{ "here.tmj": end("there"), "there.tmj": end("here") }, "--start-map", "here"] as const;
const halves = [
  { "plain.map": standardMap() },
  "--animals",
  "5000",
  "--max-players",
  String(PLAYERS.roam / 2),
] as const;
const measures: Record<string, () => Promise<string>> = {
  "Back after kill -9": secondsToBeBack,
  "Portal, one process": async () => portalMs(await startAlone(...portals)),
  "Portal, across two": async () => portalMs(await startClusterOn(...portals)),
  "Roaming, one process": async () => underLoad(await startAlone(...halves, "--copies", "2"), "roam", "plain"),
  "Roaming, two processes": async () => underLoad(await startClusterOn(...halves), "roam", "plain"),
  "Churning, two processes": async () => underLoad(await startClusterOn({}), "churn", "valley"),
};
console.log("| Measure | Result |\n|---|---|");
for (const [name, measure] of Object.entries(measures)) {
  if (name.toLowerCase().includes(process.argv[2] ?? "")) console.log(`| ${name} | ${await measure()} |`);
}
