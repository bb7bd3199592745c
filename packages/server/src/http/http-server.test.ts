import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Addresses } from "./addresses.ts";
import { createHttpServer } from "./http-server.ts";

const LONG = { headersMs: 60_000, bodyMs: 60_000, idleMs: 60_000, connections: 2 };
const GET = "GET / HTTP/1.1\r\nHost: a\r\n\r\n";

async function serve(bounds, trustProxy?) {
  const app = (request, response) => request.resume().on("end", () => response.end());
  const server = createHttpServer(app, new Addresses(trustProxy), bounds);
  server.on("upgrade", (_, socket) => socket.on("end", () => socket.end()).write("HTTP/1.1 101 Yes\r\n\r\n"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return (text) => {
    const socket = connect(server.address().port, "127.0.0.1").on("error", () => {});
    onTestFinished(() => void socket.destroy());
    const closed = new Promise((resolve) => socket.on("close", () => resolve("closed")));
    const fate = Promise.race([closed, new Promise((resolve) => socket.on("data", () => resolve("answered")))]);
    socket.write(text);
    return { socket, closed, fate };
  };
}

test.each([
  ["says nothing", "", false],
  ["drips its headers", "GET / HTTP/1.1\r\nX: ", true],
  ["drips its body", "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 4000\r\n\r\n", true],
  ["idles after a request", GET, false],
])("a connection that %s is closed", async (_, text, drips) => {
  const { socket, closed } = (await serve({ ...LONG, headersMs: 100, bodyMs: 200, idleMs: 100 }))(text);
  const drip = setInterval(() => drips && socket.write("x"), 20);
  onTestFinished(() => clearInterval(drip));
  expect(await closed).toBe("closed");
});

test("an address may hold only so many connections, not counting those that became sockets", async () => {
  const open = await serve(LONG);
  const upgrade = "GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";
  const fates = [];
  for (const text of [upgrade, upgrade, GET, GET, GET]) fates.push(await open(text).fate);
  expect(fates).toEqual(["answered", "answered", "answered", "answered", "closed"]);
});

test("a named proxy may hold any number", async () => {
  const open = await serve(LONG, "loopback");
  for (let count = 0; count < 5; count++) expect(await open(GET).fate).toBe("answered");
});
