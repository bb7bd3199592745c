import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { BackupFault, readBackup, writeBackup } from "./backup-format.ts";

const header = { migration: "001-heroes", takenAt: "2027-01-02T03:04:05.000Z" };

async function written(pages) {
  const chunks = [];
  await writeBackup(header, pages, async (bytes) => void chunks.push(bytes));
  return Buffer.concat(chunks);
}

async function read(...chunks) {
  const { pages, ...rest } = await readBackup(Readable.from(chunks));
  return { ...rest, pages: await Array.fromAsync(pages) };
}

const awkwardText = fc.string({
  unit: fc.constantFrom("\n", "\r", "\u2028", "\u2029", '"', "\\", "梅", "🐑", "\ufeff", "1"),
});
const value = fc.oneof(
  awkwardText,
  fc.maxSafeInteger(),
  fc.constant(null),
  fc.uint8Array().map((bytes) => Buffer.from(bytes)),
);
const row = fc.record({ id: value, base64: value }, { noNullPrototype: true });
const pages = fc.array(fc.record({ table: fc.constant("heroes"), rows: fc.array(row, { minLength: 1 }) }));

test("any rows read back as they were written, wherever the file is split", () =>
  fc.assert(
    fc.asyncProperty(pages, fc.nat(), async (pages, split) => {
      const bytes = await written(pages);
      const at = split % bytes.length;
      expect(await read(bytes.subarray(0, at), bytes.subarray(at))).toEqual({ ...header, pages });
    }),
    { seed: 1 },
  ));

test("a file cut anywhere is refused, and one with any bit changed is refused or reads the same", async () => {
  const pages = [1, 2].map((id) => ({ table: "heroes", rows: [{ id, name: "梅", bytes: Buffer.from([id]) }] }));
  const bytes = await written(pages);
  for (let at = 0; at < bytes.length; at++) {
    await expect(read(bytes.subarray(0, at))).rejects.toThrow(new BackupFault("it is cut short"));
    const changed = bytes.map((byte, index) => (index === at ? byte ^ (1 << (at % 8)) : byte));
    const outcome = await read(changed).catch((error) => error);
    if (!(outcome instanceof BackupFault)) expect(outcome).toEqual({ ...header, pages });
  }
});

test.each([
  ["a SQLite file", Buffer.from("SQLite format 3\0")],
  ["another program's gzip", gzipSync("-- PostgreSQL database dump\n")],
  ["an endless line", Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(2 ** 20, "a"))))],
])("%s is not taken for a backup", (_, bytes) =>
  expect(read(bytes)).rejects.toThrow("not written by `surefoot backup`"),
);
