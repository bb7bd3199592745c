import { freePort, startDaemon } from "./daemon.ts";

/** A Redis of the test's own, which keeps nothing: after `halt` and `start` it is empty. */
export async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--save", ""];
  const daemon = await startDaemon("redis-server", args, { ready: /Ready to accept/, haltSignal: "SIGKILL" });
  return { ...daemon, url: `redis://127.0.0.1:${port}`, stop: daemon.halt };
}
