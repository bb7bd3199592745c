import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { unzipSync, zstdDecompressSync } from "node:zlib";
import { openMap } from "@surefoot/maps";
import { localSource, saveTmj } from "@surefoot/server/map-files";
import { afterAll, beforeAll, expect, test } from "vitest";
import { openCanvasRig } from "./testing/canvas-rig.ts";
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

function exportWithTiled(file, exported) {
  run("tiled", "--export-map", "--embed-tilesets", "--detach-templates", "json", file, exported);
  return readFileSync(exported, "utf8");
}

/** An export without what may rightly differ: how tiles are packed, and ids that Tiled hands out as it reads. */
function contentsOf(text) {
  return JSON.parse(text, (key, value) => {
    if (["encoding", "compression", "nextlayerid"].includes(key)) return undefined;
    if (key === "objectgroup") return { ...value, id: 0 };
    if (key !== "data") return value;
    if (Array.isArray(value)) return Buffer.from(Uint32Array.from(value).buffer).toString("hex");
    const bytes = Buffer.from(value, "base64");
    // The first byte of each format.
    const unpack = { 40: zstdDecompressSync, 31: unzipSync, 120: unzipSync }[bytes[0]];
    return (unpack?.(bytes) ?? bytes).toString("hex");
  });
}

/** An older Tiled reads the classes and lists of a newer one as blank text, so there the saved file may hold more. */
function withoutBlanks(contents) {
  return JSON.parse(JSON.stringify(contents), (key, value) => {
    if (value?.value === "") return { name: value.name };
    return key === "type" && value === "" ? undefined : value;
  });
}

describeWith(["the public data", "tmxrasterizer", "Chromium"], "public Tiled maps", () => {
  let rig;
  beforeAll(async () => {
    rig = await openCanvasRig(tiledFolder, { width: 200, height: 200 });
  });
  afterAll(() => rig.close());

  test("hexagonal and oblique ones are refused by name, and 79 are left", async () => {
    await expect(open(join(tiledFolder, "tiled/examples/hexagonal-mini.tmx"))).rejects.toThrow(
      "hexagonal maps are not",
    );
    await expect(open(join(tiledFolder, "rs-tiled/assets/tiled_oblique.tmx"))).rejects.toThrow("oblique maps are not");
    expect(supportedTiledMaps()).toHaveLength(79);
  });

  test.each(supportedTiledMaps())(
    "%s is converted, and saved by the editor, without loss: Tiled exports and draws it as before",
    async (name) => {
      const [original, converted] = [join(tiledFolder, name), join(scratch, "converted.tmj")];
      const before = await open(original);
      await saveTmj(before.document, converted);
      const after = await open(converted);
      expect([before.warnings, after.playable]).toEqual([[], before.playable]);
      expect(after.document).toMatchObject({ ...before.document, version: "1.10", nextlayerid: expect.any(Number) });

      const [saved, exported] = [join(scratch, "saved.tmj"), join(scratch, "exported.json")];
      const text = await rig.page.evaluate(
        (paths) => window.rig.resave(...paths),
        [name, relative(scratch, tiledFolder)],
      );
      writeFileSync(saved, text);
      expect(after.document).toEqual((await open(saved)).document);
      const ours = contentsOf(exportWithTiled(saved, exported));
      expect(ours).toMatchObject(withoutBlanks(contentsOf(exportWithTiled(original, exported))));
      const names = readFileSync(original, "utf8").matchAll(/(?:<property name=|\bclass=|"class": ?)("[\w ]+")/g);
      expect([...names].filter(([, quoted]) => !text.includes(quoted))).toEqual([]);
      // The original is no reference for the picture: tmxrasterizer ignores templates.
      expect(tiledPicture(saved, "--size", "600").equals(tiledPicture(exported, "--size", "600"))).toBe(true);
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
