import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { buildGame } from "./build-game.ts";
import { packages, root } from "./folders.ts";

/** Rebuilds and restarts the server whenever a source file changes. Arguments go to `surefoot serve`. */

const SETTLE_MS = 150;
const dist = join(root, "dist");
let server: ChildProcess | undefined;
let work = Promise.resolve();
let timer: NodeJS.Timeout | undefined;

async function restart(): Promise<void> {
  if (server?.kill()) await once(server, "exit");
  try {
    await buildGame(dist);
    server = spawn(process.execPath, [join(dist, "surefoot.js"), "serve", ...process.argv.slice(2)], {
      stdio: "inherit",
    });
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
}

function schedule(): void {
  clearTimeout(timer);
  timer = setTimeout(() => {
    work = work.then(restart);
  }, SETTLE_MS);
}

for (const name of readdirSync(packages)) {
  watch(join(packages, name, "src"), { recursive: true }, (_, file) => file?.includes(".test.") || schedule());
}
process.on("SIGTERM", () => {
  server?.kill();
  process.exit();
});
schedule();
