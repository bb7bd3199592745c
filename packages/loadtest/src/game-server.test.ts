import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { call, targetAt } from "./game-server.ts";

test.each([
  ["http://127.0.0.1:2567", "http://127.0.0.1:2567/", true],
  ["localhost:2567", "http://localhost:2567/", true],
  ["ws://[::1]:9/?map=valley", "http://[::1]:9/", true],
  ["WSS://Game.Example/game", "https://game.example/game/", true],
  ["http://game.example/", "http://game.example/", false],
  ["192.0.2.7:2567", "http://192.0.2.7:2567/", false],
  ["http://127.0.0.1.example/", "http://127.0.0.1.example/", false],
  ["http://localhost.example/", "http://localhost.example/", false],
])("%s is %s, and may be told the token: %s", (typed, url, isTrusted) => {
  expect(targetAt(typed, "secret")).toEqual({ url, token: isTrusted ? "secret" : undefined });
});

test.each(["", "ftp://game.example", "http://127.0.0.1@game.example/", "http://"])("%j is no address", (typed) => {
  expect(() => targetAt(typed, "secret")).toThrow("must be like");
});

test("a redirect is reported and not followed", async () => {
  const seen = [];
  const server = createServer((request, response) => {
    seen.push([request.url, request.headers.authorization]);
    response.writeHead(307, { location: "/elsewhere" }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const target = targetAt(`127.0.0.1:${server.address().port}`, "secret");
  await expect(call(target, "metrics")).rejects.toThrow("redirected to /elsewhere");
  expect(seen).toEqual([["/metrics", "Bearer secret"]]);
});
