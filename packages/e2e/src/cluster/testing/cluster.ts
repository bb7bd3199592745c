import { rm } from "node:fs/promises";
import { startGame } from "../../testing/game.ts";
import { writeMaps } from "../../testing/test-server.ts";
import { freePort } from "./daemon.ts";
import { startNginx } from "./nginx.ts";
import { startPostgres } from "./postgres.ts";
import { startRedis } from "./redis.ts";

/** Two built servers, `a` and `b`, on a Redis and a PostgreSQL of their own, behind nginx. Both get `options`. */
export async function startCluster(...options: string[]) {
  await using started = new AsyncDisposableStack();
  const redis = started.adopt(await startRedis(), ({ stop }) => stop());
  const postgres = started.adopt(await startPostgres(), ({ stop }) => stop());
  const ports = { a: await freePort(), b: await freePort(), nginx: await freePort() };
  const shared = ["--redis-url", redis.url, "--database-url", postgres.url, "--trust-proxy", "127.0.0.1", ...options];
  const nodes = {} as Record<"a" | "b", Awaited<ReturnType<typeof startGame>>>;
  started.defer(async () => void (await Promise.all(Object.values(nodes).map(({ stop }) => stop()))));

  /** Also after that process has ended. */
  async function startNode(node: "a" | "b") {
    await nodes[node]?.stop();
    nodes[node] = await startGame(...shared, "--node", node, "--port", String(ports[node]));
  }
  await Promise.all([startNode("a"), startNode("b")]);
  const nginx = await startNginx("nginx.conf", {
    "listen 8080": `listen 127.0.0.1:${ports.nginx}`,
    "game-a:2567": `127.0.0.1:${ports.a}`,
    "game-b:2567": `127.0.0.1:${ports.b}`,
  });
  started.defer(nginx.stop);
  const running = started.move();
  return {
    url: `http://127.0.0.1:${ports.nginx}/`,
    nodes,
    redis,
    postgres,
    startNode,
    stop: () => running.disposeAsync(),
  };
}

/** With these files as both processes' maps folder. */
export async function startClusterOn(files: Record<string, string>, ...options: string[]) {
  const folder = await writeMaps(files);
  const cluster = await startCluster("--maps", folder, ...options);
  return { ...cluster, stop: () => cluster.stop().finally(() => rm(folder, { recursive: true })) };
}

/** The process that a seat is in. */
export const nodeOf = ({ processId }) => processId.split("/")[1] as "a" | "b";

export type TestCluster = Awaited<ReturnType<typeof startCluster>>;
