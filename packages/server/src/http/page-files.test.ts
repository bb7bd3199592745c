import { once } from "node:events";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import express from "express";
import { afterAll, expect, test, vi } from "vitest";
import { pageFiles } from "./page-files.ts";

const folder = await mkdtemp(join(tmpdir(), "surefoot-pages-"));
await mkdir(join(folder, "art"));
for (const name of ["index.html", "admin.html", "art/manifest.json", "art/gone.json", "art/sheet-1234.json"]) {
  await writeFile(join(folder, name), name);
  await writeFile(join(folder, `${name}.br`), brotliCompressSync(name));
  await writeFile(join(folder, `${name}.gz`), gzipSync(name));
}
await writeFile(join(folder, "art/large.png"), Buffer.alloc(32 * 2 ** 20));

const server = express().use(pageFiles(folder)).listen(0, "127.0.0.1");
await once(server, "listening");
const url = `http://127.0.0.1:${server.address().port}/`;
afterAll(() => {
  server.close().closeAllConnections();
  return rm(folder, { recursive: true });
});

test.for([
  ["", "gzip, br", "index.html", "br", "no-cache"],
  ["admin", "identity", "admin.html", null, "no-cache"],
  ["art/manifest.json", "gzip", "art/manifest.json", "gzip", "no-cache"],
  ["art/sheet-1234.json", "gzip, br", "art/sheet-1234.json", "br", "public, max-age=31536000, immutable"],
])("/%s is served to one who takes %s", async ([path, encodings, ...expected]) => {
  const response = await fetch(url + path, { headers: { "accept-encoding": encodings } });
  const { headers } = response;
  expect([await response.text(), headers.get("content-encoding"), headers.get("cache-control")]).toEqual(expected);
});

test("a download that is broken off closes its file", async () => {
  const reading = new Promise((resolve) => {
    server.prependOnceListener("request", (_, response) => response.once("pipe", resolve));
  });
  const [download] = await once(get(`${url}art/large.png`), "response");
  download.destroy();
  const file = await reading;
  await vi.waitUntil(() => file.closed, { timeout: 10_000 });
});

test("a range is ignored, even one that ends before it begins", async () => {
  expect(await (await fetch(`${url}admin`, { headers: { range: "bytes=5-2" } })).text()).toBe("admin.html");
});

test("a file that a new build has removed is not found", async () => {
  for (const ending of ["", ".br", ".gz"]) await rm(join(folder, `art/gone.json${ending}`));
  expect((await fetch(`${url}art/gone.json`, { signal: AbortSignal.timeout(10_000) })).status).toBe(404);
});
