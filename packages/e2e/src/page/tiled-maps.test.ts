import { cpSync, globSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { openMap } from "@surefoot/maps";
import { localSource } from "@surefoot/server/map-files";
import { afterAll, beforeAll, expect, test } from "vitest";
import { drawSeldom, launchBrowser } from "../testing/browser.ts";
import { type Game, startGame } from "../testing/game.ts";
import { watchPage } from "../testing/game-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { supportedTiledMaps, tiledFolder } from "../testing/tiled-reference.ts";

const VIEWPORT = { width: 480, height: 320 };
const KEYS = ["KeyD", "KeyS", "KeyA", "KeyW"];
const PATIENCE_PER_KEY_MS = 1500;

/** Many maps have a twin in another format, and of two files with one id only the first would be served. */
const stemOf = (name) => name.replace(/\.(\w+)$/, "-$1");

describeWith(["Chromium", "the public data"], "a public Tiled map opens in the game and can be walked", () => {
  let folder: string;
  let server: Game;
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  let game: ReturnType<typeof watchPage>;
  const errors: string[] = [];
  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "surefoot-tiled-"));
    const maps = new Set(supportedTiledMaps());
    for (const name of globSync("**/*.*", { cwd: tiledFolder })) {
      if (statSync(join(tiledFolder, name)).isFile()) {
        cpSync(join(tiledFolder, name), join(folder, maps.has(name) ? stemOf(name) + extname(name) : name));
      }
    }
    [server, browser] = await Promise.all([startGame("--maps", folder), launchBrowser()]);
    game = watchPage(await browser.newPage({ viewport: VIEWPORT }));
    await drawSeldom(game.page.context());
    game.page.on("pageerror", (error) => errors.push(String(error.stack)));
    game.page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  });
  afterAll(async () => {
    await browser?.close();
    await server?.stop();
    rmSync(folder, { recursive: true });
  });

  async function stepsAside() {
    const start = await game.cell();
    for (const key of KEYS) {
      await game.page.keyboard.down(key);
      const hasMoved = await game.page
        .waitForFunction((from) => document.querySelector("[data-testid=hero-cell]")?.textContent !== from, start, {
          timeout: PATIENCE_PER_KEY_MS,
        })
        .then(
          () => true,
          () => false,
        );
      await game.page.keyboard.up(key);
      if (hasMoved) return true;
    }
    return false;
  }

  test.for(supportedTiledMaps())("%s", async (name) => {
    await game.page.goto(`${server.url}?map=${encodeURIComponent(stemOf(name).replaceAll("/", "-"))}&name=Walker`);
    await game.becomes("online");
    const { grid } = (await openMap(join(tiledFolder, name), localSource())).playable;
    if (grid.width * grid.height > 1) expect(await stepsAside()).toBe(true);
    expect(errors.splice(0)).toEqual([]);
  });
});
