import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { derivePlayable, readMap } from "@surefoot/maps";
import { localSource } from "@surefoot/server/map-files";
import { build } from "esbuild";
import express from "express";
import { decode } from "fast-png";
import { buildSceneFiles } from "../../../server/src/maps/scene-files.ts";
import { SceneStore } from "../../../server/src/maps/scene-routes.ts";
import { launchBrowser } from "./browser.ts";
import { dist } from "./game.ts";

export type TerrainHarness = Awaited<ReturnType<typeof openTerrainHarness>>;

/** The game's own scene builder, routes and terrain, without the rest of the game around them. */
export async function openTerrainHarness() {
  const browser = await launchBrowser();
  const folder = mkdtempSync(join(tmpdir(), "surefoot-terrain-"));
  const worldsFolder = join(dist, "worlds");
  const entry = join(import.meta.dirname, "../../../client/src/terrain/testing/harness-page.ts");
  const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
  const store = new SceneStore();
  const server = express()
    .use(store.router)
    .get("/", (_, response) =>
      response.send('<link rel="icon" href="data:,"><script type="module" src="page.js"></script>'),
    )
    .get("/page.js", (_, response) => response.type("js").send(outputFiles[0].text))
    .listen(0, "127.0.0.1");
  await once(server, "listening");

  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack));
  page.on("console", (message) => /INVALID_/.test(message.text()) && errors.push(message.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  await page.waitForFunction(() => window.harness);
  const call = (name, argument?) =>
    page.evaluate(([name, argument]) => window.harness[name](argument), [name, argument]);

  return {
    /** For the maps that a test writes. */
    folder,
    page,
    errors,
    call,
    async open(file) {
      const { document } = await readMap(file, localSource());
      const files = await buildSceneFiles(document, derivePlayable(document).playable, localSource(), worldsFolder);
      const { sceneUrl } = store.add(files);
      await call("open", sceneUrl);
      const manifest = JSON.parse(gunzipSync(files.pieces.get(files.manifest)).toString());
      return { document, files, sceneUrl, manifest };
    },
    shoot: async (options) => decode(Buffer.from(await call("shoot", options), "base64")),
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
      server.closeAllConnections();
      server.close();
    },
  };
}
