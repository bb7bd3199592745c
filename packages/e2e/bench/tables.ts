/** Move latency with the puzzle tables idle, and with fifty players asking for hard solutions. Run it after a build. */
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { type Entity, type JoinReply, unpackMotion, WorldState } from "@surefoot/protocol";
import { endOf } from "@surefoot/world";
import { startGame } from "../src/testing/game.ts";
import { postJoin } from "../src/testing/player.ts";
import { HARDEST_FIFTEEN, sitFromTitle } from "../src/testing/table-player.ts";

const WALKERS = 20;
const ASKERS = 50;
/** Idle and solving stretches take turns, so that a drift in the machine's speed falls on both. */
const ROUNDS = 2;
const STRETCH_MS = 12_000;
const SIDE = 128;
const REACH = 15;

type Asker = Awaited<ReturnType<typeof sitFromTitle>>;

/** Gives a function that asks for one move, and times it until the patch that answers it. */
async function joinWalker(url: string): Promise<() => Promise<number>> {
  const { seat, actorId } = (await (await postJoin(url, {})).json()) as JoinReply;
  const room = await new Client(url).consumeSeatReservation(seat, WorldState);
  const entity = (): Entity => room.state.entities?.get(String(actorId)) as Entity;
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
  while (!entity()?.motion) await sleep(50);
  const home = endOf(unpackMotion(entity().motion));
  const near = (centre: number): number => Math.round(centre + REACH * (2 * Math.random() - 1));
  let sequence = 0;
  let answered = (): void => {};
  room.onLeave(() => answered());
  room.onStateChange(() => entity().sequence === sequence && answered());
  return async () => {
    const sentAtMs = performance.now();
    room.send("move", { sequence: ++sequence, goal: { x: near(home.x), y: near(home.y) } });
    await new Promise<void>((resolve) => (answered = resolve));
    if (!room.connection.isOpen) throw new Error("A walker was disconnected");
    return performance.now() - sentAtMs;
  };
}

async function walk(timeMove: () => Promise<number>, latencies: number[], stretch: AbortSignal): Promise<void> {
  while (!stretch.aborted) {
    await sleep(200 + 400 * Math.random());
    latencies.push(await timeMove());
  }
}

async function pester({ room, ask }: Asker, outcomes: Record<string, number>, stretch: AbortSignal): Promise<void> {
  stretch.addEventListener("abort", () => room.send("cancel"));
  while (!stretch.aborted) {
    const { outcome } = await ask("solve", { from: "start" });
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
    await sleep(1000);
  }
}

// Walls to search round, and no animal that attacks: a move waits for a knock-back to end.
await using maps = await mkdtempDisposable(join(tmpdir(), "surefoot-maps-"));
const row = (y: number): string => Array.from({ length: SIDE }, (_, x) => Number(x % 8 === 0 && y % 8 < 5)).join("");
await writeFile(
  join(maps.path, "walls.map"),
  [`${SIDE},${SIDE}`, ...Array.from({ length: SIDE }, (_, y) => row(y))].join("\n"),
);
const game = await startGame("--maps", maps.path, "--start-map", "walls");
try {
  const timers = await Promise.all(Array.from({ length: WALKERS }, () => joinWalker(game.url)));
  const askers = await Promise.all(Array.from({ length: ASKERS }, () => sitFromTitle(game.url, "tiles")));
  await Promise.all(askers.map(({ ask }) => ask("deal", { source: "own", puzzle: HARDEST_FIFTEEN })));

  const latencies = { "warm-up": [] as number[], idle: [] as number[], solving: [] as number[] };
  const outcomes: Record<string, number> = {};
  for (const state of ["warm-up", ...Array(ROUNDS).fill(["idle", "solving"]).flat()] as (keyof typeof latencies)[]) {
    const stretch = AbortSignal.timeout(STRETCH_MS);
    const asking = state === "solving" ? askers.map((asker) => pester(asker, outcomes, stretch)) : [];
    await Promise.all([...asking, ...timers.map((timeMove) => walk(timeMove, latencies[state], stretch))]);
  }

  console.log("| Tables | Moves | p50 ms | p99 ms |\n|---|---|---|---|");
  for (const state of ["idle", "solving"] as const) {
    const sorted = latencies[state].sort((a, b) => a - b);
    const [p50, p99] = [0.5, 0.99].map((share) => sorted[Math.floor(share * sorted.length)].toFixed(1));
    console.log(`| ${state} | ${sorted.length} | ${p50} | ${p99} |`);
  }
  console.log(`\nThe solver's answers: ${JSON.stringify(outcomes)}`);
} finally {
  await game.stop();
}
