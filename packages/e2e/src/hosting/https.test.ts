import { mkdtempDisposable, readFile, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setDefaultCACertificates } from "node:tls";
import { Client } from "@colyseus/sdk";
import { expect, test } from "vitest";
import { freePort, startDaemon } from "../cluster/testing/daemon.ts";
import { askAdmin, from } from "../testing/admin.ts";
import { startGame } from "../testing/game.ts";
import { postJoin } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { checkout } from "./testing/command.ts";

describeWith(["caddy"], "the shipped Caddyfile", () => {
  test("gets a certificate by itself, carries the game over HTTPS, and lets nobody forge an address", async () => {
    await using folder = await mkdtempDisposable(join(tmpdir(), "surefoot-caddy-"));
    await using running = new AsyncDisposableStack();
    const game = await startGame("--trust-proxy", "127.0.0.1");
    running.defer(game.stop);
    const domain = `localhost:${await freePort()}`;
    // For localhost Caddy is its own certificate authority. These options keep it from touching the machine.
    const options = ["admin off", "skip_install_trust", "auto_https disable_redirects", "default_bind 127.0.0.1"];
    await writeFile(
      join(folder.path, "Caddyfile"),
      ["{", ...options, "}", `import "${join(checkout, "deploy/Caddyfile")}"`].join("\n"),
    );
    const caddy = await startDaemon("caddy", ["run"], {
      cwd: folder.path,
      env: { HOME: folder.path, DOMAIN: domain, UPSTREAM: new URL(game.url).host },
      ready: /certificate obtained successfully/,
      haltSignal: "SIGKILL",
    });
    running.defer(caddy.halt);
    const authority = join(folder.path, ".local/share/caddy/pki/authorities/local/root.crt");
    setDefaultCACertificates([await readFile(authority, "utf8")]);

    const url = `https://${domain}/`;
    await expect.poll(async () => (await fetch(url)).text(), { timeout: 20_000 }).toContain("Surefoot");
    const headers = { origin: `https://${domain}`, ...from("203.0.113.9") };
    const { seat } = await (await postJoin(url, {}, headers)).json();
    const room = await new Client(url, { headers }).consumeSeatReservation(seat);
    room.reconnection.enabled = false;
    expect((await room.request("clock")).nowMs).toBeGreaterThan(0);
    expect(await askAdmin(url, "GET", "players")).toMatchObject({ players: [{ address: "127.0.0.1" }] });
  });
});
