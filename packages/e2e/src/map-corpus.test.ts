import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { allLayers, openMap } from "@surefoot/maps";
import { localSource, saveTmj } from "@surefoot/server/map-files";
import { afterAll, expect, test } from "vitest";
import { describeWith } from "./testing/requirements.ts";
import { supportedTiledMaps, tiledFolder } from "./testing/tiled-reference.ts";

const scratch = mkdtempSync(join(tmpdir(), "surefoot-converted-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const open = (file) => openMap(file, localSource());

function run(program, ...args) {
  const folders = { XDG_CONFIG_HOME: scratch, XDG_DATA_HOME: scratch };
  execFileSync(program, args, { env: { ...process.env, ...folders, QT_QPA_PLATFORM: "offscreen" }, stdio: "pipe" });
}

function tiledPicture(file, ...options) {
  run("tmxrasterizer", ...options, file, join(scratch, "picture.png"));
  return readFileSync(join(scratch, "picture.png"));
}

/** What every version of Tiled keeps of a map's layers. */
function contents(layers) {
  const names = (owner) => owner.properties?.map(({ name }) => name).sort() ?? [];
  const object = (each) => [each.id, each.name, each.x, each.y, each.rotation, names(each)];
  return allLayers(layers).map(({ layer }) => [
    layer.type,
    layer.name,
    layer.visible,
    names(layer),
    layer.objects?.map(object),
  ]);
}

describeWith(["the public data", "tmxrasterizer"], "public Tiled maps", () => {
  test("hexagonal and oblique ones are refused by name, and 79 are left", async () => {
    await expect(open(join(tiledFolder, "tiled/examples/hexagonal-mini.tmx"))).rejects.toThrow(
      "hexagonal maps are not",
    );
    await expect(open(join(tiledFolder, "rs-tiled/assets/tiled_oblique.tmx"))).rejects.toThrow("oblique maps are not");
    expect(supportedTiledMaps()).toHaveLength(79);
  });

  test.each(supportedTiledMaps())(
    "%s converts without loss, and Tiled draws the result as it draws its own export",
    async (name) => {
      const [original, converted] = [join(tiledFolder, name), join(scratch, "converted.tmj")];
      const before = await open(original);
      await saveTmj(before.document, converted);
      const after = await open(converted);
      expect([before.warnings, after.playable]).toEqual([[], before.playable]);
      expect(after.document).toMatchObject({ ...before.document, version: "1.10" });
      // The original is no reference: tmxrasterizer ignores templates.
      const exported = join(scratch, "exported.json");
      run("tiled", "--export-map", "--embed-tilesets", "--detach-templates", "json", original, exported);
      const [ours, theirs] = [converted, exported].map((file) =>
        contents(JSON.parse(readFileSync(file, "utf8")).layers),
      );
      expect(ours).toEqual(theirs);
      expect(tiledPicture(converted, "--size", "600").equals(tiledPicture(exported, "--size", "600"))).toBe(true);
    },
  );
});

describeWith(["tmxrasterizer"], "maps of the other formats", () => {
  test.each([
    ["yard.map", 320, 160],
    ["hedges.maze", 240, 144],
    ["pond.png", 320, 192],
  ])("%s opens in Tiled once converted", async (name, width, height) => {
    const converted = join(scratch, "example.tmj");
    await saveTmj((await open(join(import.meta.dirname, "../../../docs/examples", name))).document, converted);
    const png = tiledPicture(converted);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([width, height]);
  });
});
