/** Times each command and each public HTTP read, on a small input and on ten times the usual. Run it after a build. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposable, readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commandFile, serving } from "../src/hosting/testing/command.ts";
import { seedHeroes } from "../src/hosting/testing/stores.ts";
import { postJoin } from "../src/testing/player.ts";
import { type Size, writeInputs } from "./commands/inputs.ts";

const SIZES: Record<string, Size> = {
  Small: { side: 64, queries: 10, eightPuzzles: 10, hardBoards: 1, maps: 1, heroes: 30 },
  Large: { side: 1620, queries: 20_000, eightPuzzles: 10_000, hardBoards: 40, maps: 200, heroes: 100_000 },
};
/** These take no input that could be larger. */
const FIXED_COMMANDS = ["--help", "solve tiles 867254301", "solve huarong layout.dat"];
const COMMANDS = [
  "path rooms.map --from 1,1 --to 60,60",
  "path rooms.map --scen rooms.scen --json",
  "map check rooms.map",
  "map check rooms.tmx --json",
  "map convert rooms.map rooms.tmj",
  "map check rooms.tmj",
  "solve tiles --batch eight.txt --json",
  "solve tiles --batch fifteen.txt",
  "solve huarong --batch layouts.txt",
];
const READS = ["healthz", "", "api/maps", "api/leaderboards", "api/records", "api/tilesets", "api/editor-guide"];
const REPEATS = 21;
const MS_PER_CLOCK_TICK = 10;

const table = new Map<string, string[]>();
const note = (row: string, cell: string): unknown => table.set(row, [...(table.get(row) ?? []), cell]);

/** From Linux: the processor time of a process, or of those of its children that have ended. */
async function cpuMsOf(pid: number | undefined, whose: "own" | "children's"): Promise<number> {
  const fields = (await readFile(`/proc/${pid}/stat`, "utf8")).replace(/.*\) /, "").split(" ");
  const [user, system] = fields.slice(whose === "own" ? 11 : 13).map(Number);
  return (user + system) * MS_PER_CLOCK_TICK;
}

async function elapsedMs(work: () => Promise<unknown>): Promise<number> {
  const startedMs = performance.now();
  await work();
  return performance.now() - startedMs;
}

async function timeCommand(folder: string, args: string[]): Promise<string> {
  const cpuBeforeMs = await cpuMsOf(process.pid, "children's");
  const ms = await elapsedMs(async () => {
    const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "ignore", "inherit"] });
    const [code] = await once(child, "exit");
    if (code !== 0) throw new Error(`${args.join(" ")} ended with ${code}`);
  });
  return `${ms.toFixed(0)} (${(await cpuMsOf(process.pid, "children's")) - cpuBeforeMs})`;
}

async function timeRead(url: string): Promise<string> {
  const times: number[] = [];
  const read = async (): Promise<void> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    await response.arrayBuffer();
  };
  while (times.length < REPEATS) times.push(await elapsedMs(read));
  return `${times[0].toFixed(0)}, then ${times.sort((a, b) => a - b)[REPEATS >> 1].toFixed(1)}`;
}

async function timeStart(folder: string, row: string): ReturnType<typeof serving> {
  const startedMs = performance.now();
  const args = [commandFile, "serve", "--port=0", "--maps=maps", "--log-level=error"];
  const server = await serving(spawn(process.execPath, args, { cwd: folder }));
  note(row, `${(performance.now() - startedMs).toFixed(0)} (${await cpuMsOf(server.pid, "own")})`);
  return server;
}

async function timeServer(folder: string, heroes: number): Promise<void> {
  {
    await using first = await timeStart(folder, "`serve --maps maps` until it listens, the first time");
    await postJoin(first.url, {});
  }
  seedHeroes(join(folder, "data"), heroes - 1);
  await using server = await timeStart(folder, "The same, with the heroes stored");
  for (const path of READS) note(`\`GET /${path}\``, await timeRead(server.url + path));
}

await using scratch = await mkdtempDisposable(join(tmpdir(), "surefoot-bench-"));
note("Node, doing nothing", await timeCommand(scratch.path, ["--eval", "0"]));
for (const [name, size] of Object.entries(SIZES)) {
  const folder = join(scratch.path, name);
  await writeInputs(folder, size);
  for (const words of name === "Small" ? [...FIXED_COMMANDS, ...COMMANDS] : COMMANDS) {
    note(`\`${words}\``, await timeCommand(folder, [commandFile, ...words.split(" ")]));
  }
  await timeServer(folder, size.heroes);
  const { side, queries, eightPuzzles, hardBoards, maps, heroes } = size;
  console.log(
    `- ${name}: ${side}×${side} cells, ${queries} queries, ${eightPuzzles} eight-puzzles, ` +
      `${hardBoards} of each other puzzle, ${maps} served maps, ${heroes} heroes`,
  );
}
console.log("\nMilliseconds. A command: elapsed (processor time). A read: the first, then the median.\n");
console.log("| | Small | Large |\n|---|--:|--:|");
for (const [row, [small, large = ""]] of table) console.log(`| ${row} | ${small} | ${large} |`);
