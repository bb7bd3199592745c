import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { inflate } from "./inflate.ts";

describe.each([
  ["zlib", deflateSync],
  ["gzip", gzipSync],
  ["zstd", zstdCompressSync],
] as const)("%s", (compression, pack) => {
  test("unpacks what Node packs", async () => {
    const unpacks = fc.property(fc.uint8Array({ minLength: 4, maxLength: 20_000, size: "max" }), (bytes) => {
      expect(Buffer.from(inflate(pack(bytes), compression, bytes.length)).equals(bytes)).toBe(true);
    });
    await fc.assert(unpacks, { seed: 9, numRuns: 10 });
  });

  test("refuses data that is too long or cut short", () => {
    const packed = pack(Buffer.from("a tile layer ".repeat(1000)));
    expect(() => inflate(packed, compression, 100)).toThrow("more than the 100 bytes");
    expect(() => inflate(packed.subarray(0, 24), compression, 13_000)).toThrow("is damaged");
  });
});
