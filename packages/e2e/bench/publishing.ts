import { setTimeout } from "node:timers/promises";
import { parseArgs } from "node:util";
import { deflateSync, inflateSync } from "node:zlib";
import { Client } from "@colyseus/sdk";
import type { SceneManifest } from "@surefoot/maps";
import { type JoinReply, type Place, WorldState } from "@surefoot/protocol";
import { publisherAt } from "../src/publishing/testing/publisher.ts";
import { ADMIN_TOKEN, startGame, surefoot } from "../src/testing/game.ts";

/** Longer than the slow pool's second thread stays, so that each change finds the pool as a host's does. */
const IDLE_MS = 12_000;
const CHANGES = 3;
const QUIET_MS = 2000;
/** Just within the rate at which a client may send. */
const PROBE_PAUSE_MS = 6;

const LOADS = {
  "512": { side: 512, animals: 0, players: 0 },
  "512-busy": { side: 512, animals: 10_000, players: 300 },
  "2048": { side: 2048, animals: 0, players: 0 },
  "2048-busy": { side: 2048, animals: 10_000, players: 300 },
};
type LoadName = keyof typeof LOADS;

interface Tmj {
  width: number;
  height: number;
  layers: { type: string; data: string; objects: { gid?: number; x: number; y: number }[] }[];
}

/** The valley's ground and scenery, repeated to fill a square, with a long wall down one column. */
function valleyOf(valley: Tmj, side: number, wallX: number): string {
  const tileLayer = (gidAt: (x: number, y: number) => number): object => {
    const gids = Uint32Array.from({ length: side * side }, (_, index) => gidAt(index % side, Math.floor(index / side)));
    const data = deflateSync(gids).toString("base64");
    return { type: "tilelayer", width: side, height: side, encoding: "base64", compression: "zlib", data };
  };
  const steps = (size: number): number[] => Array.from({ length: Math.ceil(side / size) }, (_, at) => 16 * size * at);
  const layers = valley.layers.map((layer) => {
    if (layer.type === "tilelayer") {
      const gids = new Uint32Array(new Uint8Array(inflateSync(Buffer.from(layer.data, "base64"))).buffer);
      return { ...layer, ...tileLayer((x, y) => gids[(y % valley.height) * valley.width + (x % valley.width)]) };
    }
    const scenery = layer.objects.filter(({ gid }) => gid);
    const objects = steps(valley.width)
      .flatMap((left) => steps(valley.height).map((top) => ({ left, top })))
      .flatMap(({ left, top }) => scenery.map((object) => ({ ...object, x: object.x + left, y: object.y + top })))
      .filter(({ x, y }) => Math.max(x, y) < 16 * side);
    return { ...layer, objects };
  });
  const wall = { ...tileLayer((x, y) => Number(Math.abs(x - wallX) < 2 && y > 20)), name: "collision", visible: false };
  return JSON.stringify({ ...valley, width: side, height: side, layers: [...layers, wall] });
}

/** What a page fetches before it can predict on a map and draw its minimap. */
async function fetchScene(url: URL): Promise<void> {
  const { obstacles, minimap } = (await (await fetch(url)).json()) as SceneManifest;
  await Promise.all([obstacles, minimap].map(async (piece) => (await fetch(new URL(piece, url))).bytes()));
}

async function measure(name: LoadName): Promise<void> {
  const { side, animals, players } = LOADS[name];
  await using stack = new AsyncDisposableStack();
  const { url } = stack.adopt(await startGame(`--animals=${animals}`), (game) => game.stop());
  const api = publisherAt(url);
  const valley: Tmj = await api.json("maps/valley");
  const [first, ...versions] = Array.from({ length: CHANGES + 1 }, (_, at) => valleyOf(valley, side, 100 + 50 * at));
  await api.replace("bench", first);

  const body = JSON.stringify({ name: "Watcher", tab: "bench", map: "bench" });
  const joined = await fetch(`${url}api/join`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  const room = await new Client(url).consumeSeatReservation(((await joined.json()) as JoinReply).seat, WorldState);
  room.onMessage("*", () => {});
  const seconds = Math.ceil((CHANGES * (IDLE_MS + 3 * side)) / 1000);
  const bots =
    players && surefoot("loadtest", url, "--map=bench", `--players=${players}`, `--seconds=${seconds}`, "--json");

  /** The longest that the room's thread left a request waiting. With one pause added, no tick was later than this. */
  async function longestWaitMs(during: Promise<unknown>): Promise<string> {
    let [longestMs, isOver] = [0, false];
    void during.finally(() => (isOver = true));
    while (!isOver) {
      const askedMs = performance.now();
      await room.request("clock");
      longestMs = Math.max(longestMs, performance.now() - askedMs);
      await setTimeout(PROBE_PAUSE_MS);
    }
    return longestMs.toFixed(0);
  }

  for (const version of versions) {
    await setTimeout(IDLE_MS - QUIET_MS);
    const quietMs = await longestWaitMs(setTimeout(QUIET_MS));
    const { etag } = await api.listing("bench");
    const upload = new Blob([version]);
    const startedMs = performance.now();
    const elapsed = (): string => (performance.now() - startedMs).toFixed(0);
    const answered = api.put("bench", upload, etag).then(elapsed);
    const live = new Promise<Place>((resolve) => room.onMessage("place", resolve))
      .then(({ map }) => fetchScene(new URL(map.sceneUrl, url)))
      .then(elapsed);
    const waitMs = await longestWaitMs(live.then(() => setTimeout(500)));
    const size = (upload.size / 1e6).toFixed(1);
    console.log(`| ${name} | ${size} | ${await answered} | ${await live} | ${waitMs} | ${quietMs} |`);
  }
  if (bots) {
    const { joined, failed, errors } = JSON.parse((await bots).stdout);
    console.error(`${name}: ${joined} bots joined, ${failed} failed, ${errors} errors`);
  }
  await room.leave();
}

process.env.SUREFOOT_ADMIN_TOKEN = ADMIN_TOKEN;
const { positionals } = parseArgs({ allowPositionals: true });
console.log("| Load | Upload, MB | Answered, ms | Client has it, ms | Longest wait, ms | The same with no change |");
console.log("| --- | --- | --- | --- | --- | --- |");
for (const name of positionals.length > 0 ? positionals : Object.keys(LOADS)) await measure(name as LoadName);
