import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { positionAt } from "@surefoot/world";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, inYard, WINDOW, withBrowser } from "../testing/game-page.ts";
import { joinAsPlayer } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { yardWith } from "../testing/test-server.ts";
import { nodeOf, startClusterOn, type TestCluster } from "./testing/cluster.ts";
import { freePort } from "./testing/daemon.ts";
import { startNginx } from "./testing/nginx.ts";

const maps = { "yard.tmj": yardWith(["spawn", 14, 11]), "road.map": `400,1\n${"0".repeat(400)}\n` };

/** The shipped configuration for TLS, with a certificate that nobody has signed. Gives the game's address. */
async function serveWithTls(gameUrl: string) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-tls-"));
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=school.test -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", request.split(" "), { cwd: folder, stdio: "ignore" });
  const port = await freePort();
  const nginx = await startNginx("nginx-tls.conf", {
    "listen 443": `listen 127.0.0.1:${port}`,
    "/etc/ssl/surefoot": folder,
    "http://127.0.0.1:2567/": gameUrl,
  });
  onTestFinished(() => nginx.stop().finally(() => rm(folder, { recursive: true })));
  return `https://school.test:${port}/game/`;
}

/** Gives its exit code. Like Docker, this kills a process that is still there after ten seconds, which has none. */
async function terminate({ child }) {
  const timer = setTimeout(() => child.kill("SIGKILL"), 10_000);
  child.kill("SIGTERM");
  const [code] = await once(child, "close");
  clearTimeout(timer);
  return code;
}

describeWith(["Redis", "PostgreSQL", "nginx", "openssl", "Chromium"], "SIGTERM", () => {
  const { play } = withBrowser("--host-resolver-rules=MAP school.test 127.0.0.1");
  let cluster: TestCluster;
  beforeAll(async () => {
    cluster = await startClusterOn(maps, "--start-map", "yard");
  });
  afterAll(() => cluster.stop());

  test("a page under /game/ with TLS says that the server is restarting, and then plays on where it was", async () => {
    const url = await serveWithTls(cluster.url);
    const game = await play(`${url}?map=yard&name=Patient`, { viewport: WINDOW, ignoreHTTPSErrors: true });
    await game.page.mouse.click(...inYard(18, 9));
    await eventually(game.cell).toBe("18,9");
    expect(await Promise.all(Object.values(cluster.nodes).map(terminate))).toEqual([0, 0]);
    await eventually(() => game.text("connection")).toContain("The server is restarting");
    await Promise.all([cluster.startNode("a"), cluster.startNode("b")]);
    await game.becomes("online");
    await eventually(game.cell).toBe("18,9");
    await game.page.mouse.click(...inYard(20, 9));
    await eventually(game.cell).toBe("20,9");
  });

  test("every hero is saved where it has got to, even while Redis is frozen", async () => {
    const walkers = await Promise.all(Array.from({ length: 20 }, () => joinAsPlayer(cluster.url, { map: "road" })));
    const node = nodeOf(walkers[0].seat);
    await Promise.all(walkers.map(({ go }) => go(399, 0)));
    cluster.redis.freeze();
    const stoppedMs = await walkers[0].nowMs();
    expect(await terminate(cluster.nodes[node]).finally(cluster.redis.thaw)).toBe(0);
    await cluster.startNode(node);
    for (const { key, motion } of walkers) {
      const back = await joinAsPlayer(cluster.url, { key });
      expect(back.motion().points[0].x).toBeGreaterThan(positionAt(motion(), stoppedMs).x - 0.1);
      await back.room.leave();
    }
  });

  test("with the database frozen it still ends, says what was not saved, and reports failure", async () => {
    const { seat } = await joinAsPlayer(cluster.url);
    const node = cluster.nodes[nodeOf(seat)];
    cluster.postgres.freeze();
    expect(await terminate(node)).toBe(1);
    expect(node.log()).toMatch(/"unsaved":1,.*Storage is down/);
  });
});
