import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { findProgram } from "../../testing/requirements.ts";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

interface Habits extends SpawnOptions {
  /** What it prints once it serves. */
  ready: RegExp;
  haltSignal: NodeJS.Signals;
}

/** Runs a server program that can be taken away and brought back, in either of two ways. */
export async function startDaemon(program: string, args: string[], { ready, haltSignal, ...options }: Habits) {
  let child: ChildProcess;
  let exited: Promise<unknown>;
  let frozen: number[] = [];

  async function start() {
    child = spawn(findProgram(program)!, args, options);
    exited = once(child, "exit");
    let output = "";
    await new Promise((resolve, reject) => {
      const hear = (text) => {
        output += text;
        if (ready.test(output)) resolve(undefined);
      };
      child.stdout!.on("data", hear);
      child.stderr!.on("data", hear);
      exited.then(() => reject(new Error(`${program} did not start: ${output}`)), reject);
    });
  }
  /** Its connections stay open, and nothing answers. */
  function freeze() {
    child.kill("SIGSTOP");
    const workers = readFileSync(`/proc/${child.pid}/task/${child.pid}/children`, "utf8").match(/\d+/g) ?? [];
    for (const worker of workers) process.kill(Number(worker), "SIGSTOP");
    frozen = [...workers.map(Number), child.pid!];
  }
  function thaw() {
    for (const pid of frozen.splice(0)) process.kill(pid, "SIGCONT");
  }
  async function halt() {
    thaw();
    child.kill(haltSignal);
    await exited;
  }

  await start();
  return { start, halt, freeze, thaw };
}
