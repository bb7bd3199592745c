import { execFileSync } from "node:child_process";
import { copyFile, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { decode, encode } from "fast-png";
import { afterAll, beforeAll, expect, test } from "vitest";
import { violationsIn } from "../testing/accessibility.ts";
import { surefoot } from "../testing/game.ts";
import { withBrowser } from "../testing/game-page.ts";
import { describeWith } from "../testing/requirements.ts";
import { serveMaps } from "../testing/test-server.ts";
import { atEditor, EDITOR_WINDOW } from "./testing/editor-page.ts";

const example = (name = "") => join(import.meta.dirname, "../../../../docs/examples", name);
const check = async (file: string) => JSON.parse((await surefoot("map", "check", file, "--json")).stdout);

describeWith(["Chromium", "tmxrasterizer"], "opening and saving files in the editor", () => {
  const { open } = withBrowser();
  let server: Awaited<ReturnType<typeof serveMaps>>;
  let folder: string;
  beforeAll(async () => {
    server = await serveMaps({}, { startMap: "valley" });
    folder = await mkdtemp(join(tmpdir(), "surefoot-saved-"));
  });
  afterAll(async () => {
    await server.stop();
    await rm(folder, { recursive: true });
  });
  async function start() {
    const host = atEditor(await open(`${server.url}editor`, EDITOR_WINDOW));
    await host.opened("Map editor");
    return host;
  }

  test("a dropped map names its missing companions, and is saved with a new sprite as a file that Tiled draws", async () => {
    const host = await start();
    const { page } = host;
    expect(await violationsIn(page)).toEqual([]);
    await host.drop(example("farm.tmx"));
    await page.getByRole("dialog").getByText("farm-tiles.tsj").waitFor();
    await host.drop(example("farm-tiles.tsj"));
    await page.getByRole("dialog").getByText("farm-tiles.png").waitFor();
    await host.drop(example("farm-tiles.png"));
    await host.opened("The farm");
    expect(await host.obstacles()).toEqual((await check(example("farm.tmx"))).grid);

    // A blue square of 8 pixels on magenta.
    const isFigure = (at: number) => Math.max(Math.abs((at % 16) - 7.5), Math.abs((at >> 4) - 7.5)) < 4;
    const data = Uint8Array.from(
      { length: 256 * 3 },
      (_, at) => [isFigure(Math.floor(at / 3)) ? 0 : 255, 0, 255][at % 3],
    );
    await writeFile(join(folder, "gem.png"), encode({ width: 16, height: 16, data, channels: 3 }));
    await host.drop(join(folder, "gem.png"));
    await page
      .getByRole("figure")
      .locator("canvas")
      .click({ position: { x: 2, y: 2 } });
    await host.press("Add to the palette");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await host.putAt(8, 3);
    expect(await violationsIn(page)).toEqual([]);
    await (await host.save("Map with its images")).saveAs(join(folder, "farm.zip"));

    await host.press("Maps");
    await host.opened("Map editor");
    await host.drop(join(folder, "farm.zip"));
    await host.opened("The farm");
    await (await host.save("Map alone")).saveAs(join(folder, "farm.tmj"));
    await copyFile(example("farm-tiles.png"), join(folder, "farm-tiles.png"));
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
    execFileSync("tmxrasterizer", [join(folder, "farm.tmj"), join(folder, "drawn.png")], { env, stdio: "ignore" });
    const drawn = decode(await readFile(join(folder, "drawn.png")));
    const colors = Array.from({ length: drawn.width * drawn.height }, (_, at) =>
      drawn.data.subarray(at * drawn.channels, at * drawn.channels + 3).join(),
    );
    expect(colors.filter((color) => color === "0,0,255")).toHaveLength(64);
    expect(colors).not.toContain("255,0,255");
  });

  test("a dropped folder offers its maps, and a picture's shadow map is saved as it was painted", async () => {
    const host = await start();
    await host.drop(example());
    const offered = host.page.getByRole("dialog").locator("b");
    await offered.first().waitFor();
    expect(await offered.allTextContents()).toEqual([
      "farm.tmx",
      "ford.map",
      "hedges.maze",
      "isle.tmj",
      "pond.png",
      "yard.map",
    ]);
    await host.press("pond.png");
    await host.opened("The pond");
    const before = await check(example("pond.png"));
    await host.take("Obstacles", "obstacle");
    await host.cover(18, 20, 22, 22);
    await (await host.save("Shadow map")).saveAs(join(folder, "pond.shadow.png"));
    await copyFile(example("pond.png"), join(folder, "pond.png"));
    const after = await check(join(folder, "pond.png"));
    const painted = before.grid.map((row, y) =>
      y >= 20 && y <= 22 ? `${row.slice(0, 18)}11111${row.slice(23)}` : row,
    );
    expect(painted).not.toEqual(before.grid);
    expect(after.grid).toEqual(painted);
    expect(after.portals).toHaveLength(before.portals.length);
  });
});
