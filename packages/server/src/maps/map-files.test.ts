import { execFileSync } from "node:child_process";
import { readFile, symlink, truncate } from "node:fs/promises";
import { join } from "node:path";
import { deflateSync, zstdCompressSync } from "node:zlib";
import { LIMITS, openMap } from "@surefoot/maps";
import { Jimp } from "jimp";
import { expect, test } from "vitest";
import { folderSource, localSource } from "./map-files.ts";
import { examples, scratchFolder } from "./testing/scratch-folder.ts";

test("no path or link leads out of the maps folder, or tells what is there", async () => {
  const outer = await scratchFolder({ "private.txt": "no", "maps-old/a.txt": "no", "maps/..inner/a.txt": "yes" });
  await symlink("../private.txt", join(outer, "maps/file-link"));
  await symlink("..", join(outer, "maps/folder-link"));
  await symlink("..inner/a.txt", join(outer, "maps/inner-link"));
  const source = folderSource(join(outer, "maps"));
  for (const path of [
    "../private.txt",
    "../absent.txt",
    "../maps-old/a.txt",
    join(outer, "private.txt"),
    "file-link",
    "folder-link/private.txt",
  ]) {
    await expect(source.read(path)).rejects.toThrow("it is outside the maps folder");
  }
  await expect(source.read(`file://${outer}/private.txt`)).rejects.toThrow("URLs are not followed");
  expect(String(await source.read("inner-link"))).toBe("yes");
});

test("a pipe, a folder and an oversized file are refused without being read", async () => {
  const folder = await scratchFolder({ "large.map": "", "folder.map/a": "" });
  execFileSync("mkfifo", [join(folder, "pipe.map")]);
  await truncate(join(folder, "large.map"), LIMITS.fileBytes + 1);
  const open = (file) => openMap(file, folderSource(folder));
  await expect(open("pipe.map")).rejects.toThrow("pipe.map: this is not a regular file");
  await expect(open("folder.map")).rejects.toThrow("folder.map: this is a folder");
  await expect(open("large.map")).rejects.toThrow("large.map: the file is 129 MB; the limit is 128 MB");
});

test.each([
  ["zlib", deflateSync],
  ["zstd", zstdCompressSync],
])("%s data is not unpacked past the size of its layer", (compression, pack) => {
  const packed = pack(Buffer.alloc(1_000_000));
  expect(() => localSource().inflate(packed, compression, 16)).toThrow("it unpacks to more than the 16 bytes");
});

test.each([
  ["jpg", "image/jpeg", { quality: 40, chromaSubsampling: "4:2:0" }],
  ["JPEG", "image/jpeg", { quality: 85 }],
  ["bmp", "image/bmp"],
  ["gif", "image/gif"],
  ["tif", "image/tiff"],
])("a shadow map saved as %s gives the grid and portals of the PNG", async (extension, type, options) => {
  const [picture, shadow] = await Promise.all(
    ["pond.png", "pond.shadow.png"].map((file) => readFile(join(examples, file))),
  );
  const saved = async (bytes) => (await Jimp.fromBuffer(bytes)).getBuffer(type, options);
  const source = folderSource(
    await scratchFolder({
      "a.png": picture,
      "a.shadow.png": shadow,
      [`b.${extension}`]: await saved(picture),
      [`b.shadow.${extension}`]: await saved(shadow),
    }),
  );
  const { playable } = await openMap("a.png", source);
  expect(playable.portals).toHaveLength(2);
  expect((await openMap(`b.${extension}`, source)).playable).toEqual(playable);
});
