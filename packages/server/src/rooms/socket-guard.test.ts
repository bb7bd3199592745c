import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { setImmediate } from "node:timers/promises";
import { WebSocketClient, WebSocketTransport } from "colyseus";
import { expect, test } from "vitest";
import { Metrics } from "../metrics.ts";
import { guardSocket } from "./socket-guard.ts";

test("a client that stops reading is cut off before its backlog costs memory", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { promise: connected, resolve } = Promise.withResolvers();
  class Handover extends WebSocketTransport {
    async onConnection(socket) {
      resolve(socket);
    }
  }
  new Handover({ server, pingInterval: 0 });
  const deaf = connect(server.address().port, "127.0.0.1").on("error", () => {});
  deaf.write(
    "GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
  );
  const socket = await connected;
  const client = new WebSocketClient("deaf", socket);
  guardSocket(client, new Metrics({}));

  let mostUnsent = 0;
  for (let sent = 0; sent < 2000 && socket.readyState === socket.OPEN; sent++) {
    mostUnsent = Math.max(mostUnsent, socket.bufferedAmount);
    client.raw(Buffer.alloc(50_000));
    await setImmediate();
  }
  expect(socket.readyState).not.toBe(socket.OPEN);
  expect(mostUnsent).toBeLessThan(600_000);
  deaf.destroy();
  server.close();
});
