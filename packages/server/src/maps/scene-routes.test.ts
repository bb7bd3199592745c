import { once } from "node:events";
import { gzipSync } from "node:zlib";
import express from "express";
import { expect, onTestFinished, test } from "vitest";
import { SceneStore } from "./scene-routes.ts";

async function serve() {
  const store = new SceneStore();
  const server = express().use(store.router).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const add = (manifest) =>
    store.add({
      manifest,
      pieces: new Map([
        [manifest, gzipSync("{}")],
        ["shared.png", Uint8Array.of(7)],
      ]),
    });
  return { add, get: (path) => fetch(`http://127.0.0.1:${server.address().port}/${path}`) };
}

test("pieces come with their type, compressed, to be cached for good", async () => {
  const { add, get } = await serve();
  const manifest = await get(add("one.json").sceneUrl);
  expect(await manifest.json()).toEqual({});
  expect(manifest.headers.get("cache-control")).toContain("immutable");
  const image = await get("scenes/shared.png");
  expect([image.headers.get("content-type"), ...(await image.bytes())]).toEqual(["image/png", 7]);
});

test("a piece is served for as long as some loaded map uses it, and its absence is not cached", async () => {
  const { add, get } = await serve();
  const [one, two] = [add("one.json"), add("two.json")];
  one.release();
  expect([(await get(one.sceneUrl)).status, (await get("scenes/shared.png")).status]).toEqual([404, 200]);
  two.release();
  const gone = await get("scenes/shared.png");
  expect([gone.status, gone.headers.get("cache-control")]).toEqual([404, "no-store"]);
});
