import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { until } from "../testing/player.ts";
import { describeWith } from "../testing/requirements.ts";
import { freePort } from "./testing/daemon.ts";
import { startNginx } from "./testing/nginx.ts";

const SOCKET = { connection: "keep-alive, Upgrade", upgrade: "websocket" };

/** A shipped configuration with a limit of two and without TLS, before a game that never answers. */
async function startBeforeSilence(file: string) {
  const heard = [];
  const game = createServer((held) => heard.push(held.headers)).listen(0, "127.0.0.1");
  await once(game, "listening");
  const [port, upstream] = [await freePort(), `127.0.0.1:${game.address().port}`];
  const nginx = await startNginx(file, {
    "surefoot 2000": "surefoot 2",
    "listen 8080": `listen 127.0.0.1:${port}`,
    "listen 443 ssl": `listen 127.0.0.1:${port}`,
    ssl_certificate: "#",
    "127.0.0.1:2567": upstream,
    "game-a:2567": upstream,
    "game-b:2567": upstream,
    "172.29.67.2": "127.0.0.3",
  });
  onTestFinished(() => nginx.stop().finally(() => game.close().closeAllConnections()));

  /** Gives the headers that reached the game, or else the status with which nginx answered. */
  return (localAddress: string, headers = {}) => {
    let status: number | undefined;
    request(`http://127.0.0.1:${port}/game/`, { localAddress, headers, agent: false }, ({ statusCode }) => {
      status = statusCode;
    })
      .on("error", () => {})
      .end();
    return until(() => status ?? heard.pop());
  };
}

describeWith(["nginx"], "the shipped nginx", () => {
  test.for(["nginx.conf", "nginx-tls.conf"])(
    "%s limits an address's open requests, but not its sockets",
    async (file) => {
      const send = await startBeforeSilence(file);
      for (const headers of [SOCKET, SOCKET, {}, {}, SOCKET])
        expect(await send("127.0.0.1", headers)).toHaveProperty("host");
      for (const headers of [{}, { upgrade: "websocket" }, { "x-forwarded-for": "192.0.2.1" }]) {
        expect(await send("127.0.0.1", headers)).toBe(429);
      }
      expect(await send("127.0.0.2")).toHaveProperty("host");
    },
  );

  test("behind the HTTPS proxy, the cluster's counts each visitor apart", async () => {
    const send = await startBeforeSilence("nginx.conf");
    const isPassed = async (visitor) => (await send("127.0.0.3", { "x-forwarded-for": `192.0.2.${visitor}` })) !== 429;
    expect([await isPassed(1), await isPassed(1), await isPassed(1), await isPassed(2)]).toEqual([
      true,
      true,
      false,
      true,
    ]);
  });

  test("the one for TLS names the scheme, by which the password's cookie is marked secure", async () => {
    const send = await startBeforeSilence("nginx-tls.conf");
    expect(await send("127.0.0.1", { "x-forwarded-proto": "forged" })).toHaveProperty("x-forwarded-proto", "http");
  });
});
