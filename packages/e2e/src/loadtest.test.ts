import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, readdir, rm, writeFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { fieldWith, publisherAt } from "./publishing/testing/publisher.ts";
import { launchBrowser } from "./testing/browser.ts";
import { ADMIN_TOKEN, dist, type Game, startGame } from "./testing/game.ts";
import { describeWith } from "./testing/requirements.ts";

let folder: string;
let game: Game;

/** An open field with a portal beside its spawn. */
function field(toMap) {
  const object = (type, x, more = {}) => ({ id: x, type, name: type, x, y: 160, width: 16, height: 16, ...more });
  const portal = object("portal", 192, { properties: [{ name: "map", type: "string", value: toMap }] });
  const layers = [{ type: "objectgroup", name: "things", objects: [object("spawn", 128), portal] }];
  const size = { width: 20, height: 20, tilewidth: 16, tileheight: 16 };
  return JSON.stringify({ type: "map", orientation: "orthogonal", ...size, tilesets: [], layers });
}

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "surefoot-load-"));
  const maps = join(folder, "maps");
  await mkdir(maps);
  await writeFile(
    join(maps, "plain.map"),
    `type octile\nheight 128\nwidth 128\nmap\n${`${".".repeat(128)}\n`.repeat(128)}`,
  );
  await writeFile(join(maps, "east.tmj"), field("west"));
  await writeFile(join(maps, "west.tmj"), field("east"));
  game = await startGame("--maps", maps, "--animals", "150");
});

afterAll(async () => {
  await game.stop();
  await rm(folder, { recursive: true });
});

function loadtest(words: string, env = {}) {
  const child = spawn(process.execPath, [join(dist, "surefoot.js"), "loadtest", ...words.split(" ")], {
    cwd: folder,
    env: { ...process.env, SUREFOOT_ADMIN_TOKEN: ADMIN_TOKEN, ...env },
  });
  onTestFinished(() => void child.kill());
  const { promise: allJoined, resolve } = Promise.withResolvers<void>();
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
    if (stderr.includes("all joined")) resolve();
  });
  // The pipes close only when every process that the command started has ended.
  const ended = Promise.all([text(child.stdout), once(child, "close")]).then(([stdout, [code]]) => ({
    code,
    stdout,
    stderr,
    report: stdout.startsWith("{") ? JSON.parse(stdout) : undefined,
  }));
  return { child, allJoined, ended };
}

/** Stands between the bots and the game. It counts what the game sends on WebSockets, and can lose the bots' words. */
async function startTap() {
  const tap = { url: "", bytes: 0, isMute: false };
  const server = createServer((bot) => {
    const upstream = connect(Number(new URL(game.url).port), "127.0.0.1");
    let isSocket = false;
    upstream.on("data", (chunk) => {
      if (isSocket) tap.bytes += chunk.length;
      isSocket ||= chunk.includes("101 Switching Protocols");
    });
    upstream.on("error", () => bot.destroy()).pipe(bot);
    bot.on("data", (chunk) => (isSocket && tap.isMute) || upstream.write(chunk));
    bot.on("error", () => {}).on("close", () => upstream.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  tap.url = `http://127.0.0.1:${server.address().port}`;
  return tap;
}

test("bots in two processes spread out and play, and their heroes are deleted afterwards", async () => {
  const run = loadtest(`${game.url} --map plain --players 41 --processes 2 --seconds 4 --json`);

  const { code, report } = await run.ended;
  expect(report).toMatchObject({ joined: 41, failed: 0, errors: 0, unanswered: 0, problems: {}, passed: true });
  expect(code).toBe(0);
  expect(report.moves).toBeGreaterThan(41);
  expect(report.stateChecks).toBeGreaterThan(0);
  const { cpuCores, memoryMb, tickMs, decisions } = report.server;
  for (const figure of [cpuCores, memoryMb, tickMs.p50, decisions.due]) expect(figure).toBeGreaterThan(0);
  expect(new Set(report.start.places.map(([x, y]) => `${x >> 5} ${y >> 5}`)).size).toBeGreaterThan(11);
  expect(report.heroesDeleted).toBe(41);
});

test("the bytes reported are those that pass on the wire", async () => {
  const tap = await startTap();
  const run = loadtest(`${tap.url} --map plain --scenario crowd --players 20 --checkers 0 --seconds 6 --json`);
  await run.allJoined;
  tap.bytes = 0;
  const { report } = await run.ended;
  expect(report.problems).toEqual({});
  expect((report.bytesPerPlayerPerSecond * 20 * report.seconds) / tap.bytes).toBeCloseTo(1, 0.8);
});

test("a stalled server shows as latency, and misses the limit", async () => {
  const run = loadtest(`${game.url} --map plain --players 10 --seconds 4 --limit-latency 900 --json`);
  await run.allJoined;
  game.child.kill("SIGSTOP");
  await sleep(3000).finally(() => game.child.kill("SIGCONT"));
  const { code, report } = await run.ended;
  expect(report).toMatchObject({ unanswered: 0, passed: false });
  expect(report.moves).toBeGreaterThan(15);
  expect(code).toBe(2);
});

describeWith(["pgrep"], "with a process stopped", () => {
  test("bots that were held up say that they were the bottleneck", async () => {
    const run = loadtest(`${game.url} --map plain --players 20 --seconds 3 --json`);
    await run.allJoined;
    const bots = Number(execFileSync("pgrep", ["-P", String(run.child.pid)]));
    process.kill(bots, "SIGSTOP");
    await sleep(1000).finally(() => process.kill(bots, "SIGCONT"));
    const { report } = await run.ended;
    expect(report.bots.wereBottleneck).toBe(true);
    expect(report.warnings.join()).toContain("The bots were the bottleneck");
  });
});

test("moves that are never answered are failures", async () => {
  const tap = await startTap();
  const run = loadtest(`${tap.url} --map plain --players 3 --seconds 2.5 --json`);
  await run.allJoined;
  tap.isMute = true;
  const { code, report } = await run.ended;
  expect(report.unanswered).toBeGreaterThanOrEqual(3);
  expect(code).toBe(2);
});

test("fighters fight and travellers cross portals, and what they decode is what the server has", async () => {
  const [fight, churn] = await Promise.all([
    loadtest(`${game.url} --map plain --scenario fight --players 10 --seconds 8 --json`).ended,
    loadtest(`${game.url} --map east --scenario churn --players 40 --checkers 10 --seconds 8 --json`).ended,
  ]);
  for (const { report } of [fight, churn]) expect(report).toMatchObject({ problems: {}, passed: true });
  expect(Object.keys(fight.report.outcomes)).toContain("cooling-down");
  expect(churn.report.churn.portals).toBeGreaterThan(0);
  expect(churn.report.churn.joins).toBeGreaterThan(churn.report.churn.portals);
});

test("bots follow a map that is published while they play", async () => {
  const publisher = publisherAt(game.url);
  await publisher.replace("changing", fieldWith({ isWall: (x, y) => x > 4 && x < 20 && y > 1 }));
  const run = loadtest(`${game.url}?map=changing --players 20 --checkers 20 --seconds 6 --json`);
  await run.allJoined;
  await publisher.replace("changing", fieldWith({ isWall: (x) => x >= 20 }));
  const { report } = await run.ended;
  expect(report.problems).toEqual({});
  expect(report.plan.map).toBe("changing");
  // Each bot's first goal may be chosen before it hears of the change.
  expect(report.outcomes.blocked ?? 0).toBeLessThanOrEqual(20);
});

test("without the token the bots still play, and the report says what is missing", async () => {
  const { code, report } = await loadtest(`${game.url} --players 3 --seconds 2 --json`, { SUREFOOT_ADMIN_TOKEN: "" })
    .ended;
  expect(report).toMatchObject({ joined: 3, server: null, problems: {}, plan: { map: "valley" } });
  expect(report.warnings[0]).toContain("Without the admin token");
  expect(code).toBe(0);
});

test.each([
  ["URL", { SUREFOOT_ADMIN_TOKEN: "wrong" }, "does not accept the token"],
  ["URL --map atlantis", {}, "No bot could join map atlantis: unknown-map"],
  ["URL --animals 5", {}, "--animals sets up a server of the test's own"],
  ["URL --compare absent.json", {}, "absent.json: no such file"],
  ["URL --html absent/report.html", {}, "absent/report.html: its folder does not exist"],
  ["URL --html maps", {}, "maps: is a folder"],
  ["--players 1", { SUREFOOT_PASWORD: "x" }, "Did you mean SUREFOOT_PASSWORD?"],
  ["URL --players 0", {}, "Expected a whole number from 1"],
])("%s %j is refused in one line", async (words, env, message) => {
  const { code, stdout, stderr } = await loadtest(words.replace("URL", game.url), env).ended;
  expect({ code, stdout, lines: stderr.trim().split("\n") }).toEqual({
    code: 1,
    stdout: "",
    lines: [expect.stringContaining(message)],
  });
});

test("a run's own server ignores the host's database; interrupted, it reports what it has and leaves nothing behind", async () => {
  const scratch = await mkdtemp(join(folder, "scratch-"));
  const run = loadtest("--standard --players 5 --animals 100 --json", {
    TMPDIR: scratch,
    SUREFOOT_DATABASE_URL: "the host's own",
    NODE_DISABLE_COMPILE_CACHE: "1",
  });
  await run.allJoined;
  expect(await readdir(scratch)).toHaveLength(1);
  run.child.kill("SIGINT");
  const { code, report } = await run.ended;
  expect(report).toMatchObject({ joined: 5, plan: { map: "standard", seconds: 60 }, start: { grid: { width: 512 } } });
  expect(report).toMatchObject({ wasInterrupted: true, passed: false });
  expect(code).toBe(130);
  expect(await readdir(scratch)).toEqual([]);
});

describeWith(["Chromium"], "the HTML report", () => {
  test("shows a search and its charts, and fetches nothing", async () => {
    const words = "--map plain --players 4 --search 8 --seconds 2 --limit-latency 5000 --html report.html";
    const { stdout } = await loadtest(`${game.url} ${words}`).ended;
    expect(stdout).toContain("8 players meet the limits");
    await using browser = await launchBrowser();
    const page = await browser.newPage();
    const requested = [];
    page.on("request", (request) => requested.push(request.url()));
    const url = pathToFileURL(join(folder, "report.html")).href;
    await page.goto(url);
    expect(await page.locator("h1").textContent()).toContain("8 players, roam on plain");
    expect(await page.getByRole("img").count()).toBe(7);
    expect(requested).toEqual([url]);
  });
});
