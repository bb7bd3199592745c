import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { dist } from "../../testing/game.ts";

export const checkout = join(import.meta.dirname, "../../../../..");
export const commandFile = join(dist, "surefoot.js");

export const spawnSurefoot = (...args: string[]) => spawn(process.execPath, [commandFile, ...args]);

/** Gives a program's output, or rejects with its `code` and `stderr`. */
export async function run(program: string, args: string[], options = {}) {
  return (await promisify(execFile)(program, args, options)).stdout;
}

/** Waits for a server that was started in a way of the test's own. */
export async function serving(child: ChildProcessWithoutNullStreams) {
  const exited = once(child, "exit");
  child.stderr.pipe(process.stderr);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+/.exec(String(line))?.[0];
  if (!url) throw new Error(`The server did not start: ${line}`);
  return {
    url,
    pid: child.pid,
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
