/** How quick the admin page's list of players is with 2,000 connected, who stand still. Run it after a build. */
import { mkdtempDisposable, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Client } from "@colyseus/sdk";
import { standardMap } from "@surefoot/loadtest";
import { askAdmin, bearing } from "../src/testing/admin.ts";
import { launchBrowser } from "../src/testing/browser.ts";
import { ADMIN_TOKEN, startGame } from "../src/testing/game.ts";
import { postJoin } from "../src/testing/player.ts";

const PLAYERS = 2000;
const ROUNDS = 21;

async function seat(url: string, index: number): Promise<void> {
  const bot = { run: "admin", at: { x: 5 + 11 * (index % 45), y: 5 + 11 * Math.floor(index / 45) } };
  const reply = await (await postJoin(url, { name: `Hero ${index}`, map: "plain", bot }, bearing(ADMIN_TOKEN))).json();
  if (reply.error === "full") return setTimeout(500).then(() => seat(url, index));
  const room = await new Client(url).consumeSeatReservation(reply.seat);
  room.reconnection.enabled = false;
  room.onMessage("*", () => {});
}

async function medianMs(work: (round: number) => Promise<unknown>): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const startedMs = performance.now();
    await work(round);
    times.push(performance.now() - startedMs);
  }
  return `${times.sort((a, b) => a - b)[ROUNDS >> 1].toFixed(0)} ms`;
}

await using maps = await mkdtempDisposable(join(tmpdir(), "surefoot-maps-"));
await writeFile(join(maps.path, "plain.map"), standardMap());
const game = await startGame("--maps", maps.path);
const browser = await launchBrowser();
try {
  for (let index = 0; index < PLAYERS; index += 10) {
    await Promise.all(Array.from({ length: 10 }, (_, offset) => seat(game.url, index + offset)));
  }
  const { connected } = await askAdmin(game.url, "GET", "players");
  console.log(`Listing ${connected} players: ${await medianMs(() => askAdmin(game.url, "GET", "players"))}`);

  const page = await browser.newPage();
  await page.goto(`${game.url}admin`);
  await page.getByLabel("Admin token").fill(ADMIN_TOKEN);
  await page.keyboard.press("Enter");
  await page.getByRole("searchbox").focus();
  const searchMs = await medianMs(async (round) => {
    const name = `Hero ${1000 + round}`;
    await page.keyboard.press("ControlOrMeta+A");
    await page.keyboard.insertText(name);
    await page.locator(".player:first-child b", { hasText: name }).waitFor();
  });
  console.log(`From typing a name to its row: ${searchMs}`);
} finally {
  await browser.close();
  await game.stop();
}
