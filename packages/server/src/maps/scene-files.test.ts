import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { derivePlayable, readMap } from "@surefoot/maps";
import { Jimp } from "jimp";
import { expect, onTestFinished, test } from "vitest";
import { folderSource } from "./map-files.ts";
import { buildSceneFiles } from "./scene-files.ts";

async function sceneOfPicture(name, color = 0x3060c0ff, earlier = undefined) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-scene-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await new Jimp({ width: 320, height: 256, color }).write(join(folder, name));
  const layers = [{ type: "imagelayer", name: "picture", image: name }];
  const map = { orientation: "orthogonal", width: 20, height: 16, tilewidth: 16, tileheight: 16, tilesets: [], layers };
  await writeFile(join(folder, "map.tmj"), JSON.stringify(map));
  const source = folderSource(folder);
  const { document } = await readMap("map.tmj", source);
  const files = await buildSceneFiles(document, derivePlayable(document).playable, source, folder, earlier);
  return { files, ...JSON.parse(gunzipSync(files.pieces.get(files.manifest)).toString()) };
}

test.for([
  ["picture.tiff", "png"],
  ["picture.bmp", "png"],
  ["picture.gif", "png"],
  ["picture.jpeg", "jpg"],
])("%s reaches the browser as %s", async ([name, ending]) => {
  const { files, pages } = await sceneOfPicture(name);
  expect(pages).toEqual([expect.stringMatching(`\\.${ending}$`)]);
  const { bitmap, mime } = await Jimp.fromBuffer(Buffer.from(files.pieces.get(pages[0])));
  expect(mime).toBe(ending === "png" ? "image/png" : "image/jpeg");
  expect([...bitmap.data.subarray(0, 4)]).toEqual([0x30, 0x60, 0xc0, 0xff].map((value) => expect.closeTo(value, -1)));
});

test("a piece's name changes with its content and with nothing else", async () => {
  const [one, same, other] = await Promise.all([
    sceneOfPicture("a.png"),
    sceneOfPicture("b.bmp"),
    sceneOfPicture("a.png", 0xff0000ff),
  ]);
  expect(same.files.manifest).toBe(one.files.manifest);
  expect(other.files.manifest).not.toBe(one.files.manifest);
  expect([other.pages[0] === one.pages[0], other.obstacles === one.obstacles]).toEqual([false, true]);
});

test("a scene takes from an earlier one the pieces that are the same, and no others", async () => {
  const [{ files, pages, obstacles }, fresh] = [
    await sceneOfPicture("a.png"),
    await sceneOfPicture("a.png", 0xff0000ff),
  ];
  const same = await sceneOfPicture("a.png", undefined, files.pieces);
  const repainted = await sceneOfPicture("a.png", 0xff0000ff, files.pieces);
  expect(same.files.pieces.get(pages[0])).toBe(files.pieces.get(pages[0]));
  expect(repainted.files.pieces.get(obstacles)).toBe(files.pieces.get(obstacles));
  expect(repainted.files).toEqual(fresh.files);
});
