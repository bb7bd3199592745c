/** Time and memory of `backup` and `restore`, on SQLite and on a PostgreSQL of its own. Run it after a build. */
import { mkdtempDisposable, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startPostgres } from "../src/cluster/testing/postgres.ts";
import { commandFile, run } from "../src/hosting/testing/command.ts";
import { seedHeroes } from "../src/hosting/testing/stores.ts";
import { startGame } from "../src/testing/game.ts";
import { postJoin } from "../src/testing/player.ts";

const SIZES = [1000, 1_000_000];
/** `maxRSS` would count this process's own peak, which a child inherits. Linux's VmHWM starts afresh. */
const REPORT_USAGE = `data:text/javascript,import { readFileSync } from "node:fs";
  process.on("exit", () => console.log(process.cpuUsage(), readFileSync("/proc/self/status", "utf8")))`;

async function measure(...args: string[]): Promise<string> {
  const startMs = performance.now();
  const usage = await run(process.execPath, ["--import", REPORT_USAGE, commandFile, ...args]);
  const seconds = (performance.now() - startMs) / 1000;
  const figure = (name: string): number => Number(new RegExp(`${name}:\\s+(\\d+)`).exec(usage)?.[1]);
  const cpuSeconds = (figure("user") + figure("system")) / 1e6;
  return `${seconds.toFixed(1)} s (${cpuSeconds.toFixed(1)} s of CPU), ${Math.round(figure("VmHWM") / 1024)} MB`;
}

await using running = new AsyncDisposableStack();
const postgres = await startPostgres();
running.defer(postgres.stop);

for (const heroes of SIZES) {
  await using folder = await mkdtempDisposable(join(tmpdir(), "surefoot-bench-"));
  const [data, file] = [join(folder.path, "data"), join(folder.path, "backup")];
  const game = await startGame("--data", data);
  await postJoin(game.url, {});
  await game.stop();
  seedHeroes(data, heroes - 1);
  const figures = {
    "backup from SQLite": await measure("backup", file, "--data", data),
    "restore to SQLite": await measure("restore", file, "--data", join(folder.path, "restored")),
    "restore to PostgreSQL": await measure("restore", file, "--replace", "--database-url", postgres.url),
    "backup from PostgreSQL": await measure("backup", file, "--overwrite", "--database-url", postgres.url),
    file: `${((await stat(file)).size / 1e6).toFixed(2)} MB`,
  };
  console.log(`${heroes.toLocaleString("en")} heroes`, figures);
}
