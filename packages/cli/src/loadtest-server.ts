import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { standardMap, type Target, targetAt } from "@surefoot/loadtest";

export const STANDARD_MAP_ID = "standard";

/** A server that is still stopping after this long is killed. */
const STOP_MS = 10_000;

/** With these from a host's shell, the test's server would share the real one's heroes and join its cluster. */
const WITHOUT_SHARED_STORES = { SUREFOOT_DATABASE_URL: "", SUREFOOT_REDIS_URL: "", SUREFOOT_NODE: "" };

/** The server refused its settings, and has said why on the standard error that it shares with this process. */
export class SettingsRefused extends Error {}

interface OwnServer {
  commandFile: string;
  /** They come after the defaults here, and so override them. */
  serveArguments: string[];
  hasStandardMap: boolean;
  signal: AbortSignal;
}

/** Runs `serve` in a process of its own for as long as `use` takes, and leaves nothing behind. */
export async function withOwnServer<Result>(own: OwnServer, use: (target: Target) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-loadtest-"));
  try {
    const defaults = ["--host=127.0.0.1", "--port=0", `--data=${join(folder, "data")}`, "--log-level=warn"];
    if (own.hasStandardMap) {
      await mkdir(join(folder, "maps"));
      await writeFile(join(folder, "maps", `${STANDARD_MAP_ID}.map`), standardMap());
      defaults.push(`--maps=${join(folder, "maps")}`);
    }
    return await serveDuring({ ...own, serveArguments: [...defaults, ...own.serveArguments] }, use);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function serveDuring<Result>(own: OwnServer, use: (target: Target) => Promise<Result>): Promise<Result> {
  const token = randomBytes(24).toString("base64url");
  const child = fork(own.commandFile, ["serve", ...own.serveArguments], {
    env: { ...process.env, ...WITHOUT_SHARED_STORES, SUREFOOT_ADMIN_TOKEN: token },
    // The channel closes if this process is killed outright, and the server then stops by itself.
    stdio: ["ignore", "pipe", "inherit", "ipc"],
    // Out of Ctrl-C's reach, so that the bots can leave first.
    detached: true,
    windowsHide: true,
  });
  const exited = once(child, "exit");
  try {
    const greeting = once(createInterface(child.stdout as Readable), "line", { signal: own.signal });
    const [line] = await Promise.race([greeting, exited]);
    const url = /http:\S+/.exec(String(line))?.[0];
    if (!url) throw child.exitCode === 1 ? new SettingsRefused() : new Error("The server did not start.");
    return await use(targetAt(url, token));
  } finally {
    child.kill();
    const timer = setTimeout(() => child.kill("SIGKILL"), STOP_MS);
    await exited;
    clearTimeout(timer);
  }
}
