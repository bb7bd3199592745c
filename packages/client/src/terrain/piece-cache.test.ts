import { afterEach, beforeEach, expect, type Mock, test, vi } from "vitest";
import { PieceCache } from "./piece-cache.ts";

let disposed: string[];
let cache: PieceCache<string>;
let fetched: Mock;
beforeEach(() => {
  vi.useFakeTimers();
  disposed = [];
  fetched = vi.fn(async (url) => ({ ok: true, name: url.pathname.slice(1) }));
  vi.stubGlobal("fetch", fetched);
  cache = new PieceCache(new URL("http://game.test/"), {
    decode: async ({ name }) => name,
    dispose: (name) => disposed.push(name),
    spares: 1,
  });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function want(...pieces) {
  cache.want(new Set(pieces));
  await vi.advanceTimersByTimeAsync(60_000);
}

test("a piece is asked for until it arrives", async () => {
  fetched.mockRejectedValueOnce(new Error("offline")).mockResolvedValueOnce({ ok: false, status: 503 });
  await want("a");
  expect([cache.get("a"), fetched.mock.calls.length]).toEqual(["a", 3]);
});

test("a failing piece is given up once the camera has left it", async () => {
  fetched.mockRejectedValue(new Error("offline"));
  await want("a");
  const settled = cache.whenSettled(["a"]);
  await want();
  await settled;
  expect(vi.getTimerCount()).toBe(0);
});

test("beyond the spares, the piece wanted longest ago goes first", async () => {
  for (const piece of ["a", "b", "a", "c"]) await want(piece);
  expect([disposed, fetched.mock.calls.length]).toEqual([["b"], 3]);
});

test("what arrives after the end is disposed of too", async () => {
  await want("a");
  cache.want(new Set(["b"]));
  cache.destroy();
  await vi.runAllTimersAsync();
  expect(disposed).toEqual(["a", "b"]);
});
