import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const dist = process.env.SUREFOOT_TEST_DIST ?? join(import.meta.dirname, "../../../../dist");
const command = join(dist, "surefoot.js");

export const ADMIN_TOKEN = "test-admin-token";

/** Runs the built command to its end. */
export function surefoot(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) => {
    const child = execFile(process.execPath, [command, ...args], { maxBuffer: 2 ** 28 }, (_, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
  });
}

/** Starts the built server on a free port of the loopback address, with a data folder of its own. */
export async function startGame(...args: string[]) {
  const data = await mkdtemp(join(tmpdir(), "surefoot-data-"));
  const child = spawn(process.execPath, [command, "serve", "--port", "0", "--data", data, ...args], {
    env: { ...process.env, SUREFOOT_ADMIN_TOKEN: ADMIN_TOKEN },
  });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return {
    /** With a trailing slash. */
    url,
    child,
    log: () => log,
    async stop() {
      child.kill();
      await exited;
      await rm(data, { recursive: true, force: true });
    },
  };
}

export type Game = Awaited<ReturnType<typeof startGame>>;
