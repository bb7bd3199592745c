import { crc32 } from "node:zlib";
import type { Random } from "@surefoot/world";
import { jsonOf, junkNumber, junkText, mutateValue } from "./mutate-value.ts";

/** Extreme lengths, byte-order marks, and MessagePack's long lists, strings, records and references. */
const TELLING =
  "00 ff 7f 80 0000 ffff 00000000 ffffffff 7fffffff 00400000 efbbbf fffe 0d ddffffffff dbffffffff dfffffffff cb c1 d47240 d66900000001 d67000000001"
    .split(" ")
    .map((hex) => Buffer.from(hex, "hex"));

export const randomBytes = (random: Random, length: number) =>
  Buffer.from(Array.from({ length }, () => random.below(256)));

export function mutateBytes(random: Random, original: Uint8Array): Buffer {
  let bytes = Buffer.from(original);
  for (let left = random.pick([1, 1, 2, 4]); left > 0; left--) {
    // Headers hold the sizes, and lie at one end.
    const fromEnd = random.below(Math.min(bytes.length, random.pick([32, 200, Infinity])));
    const at = random.chance(0.75) ? fromEnd : Math.max(0, bytes.length - 1 - fromEnd);
    const telling = random.pick(TELLING);
    const [removed, added] = random.pick([
      [1, Buffer.of(bytes[at] ^ (1 << random.below(8)))],
      [1, randomBytes(random, 1)],
      [telling.length, telling],
      [telling.length, telling],
      [0, telling],
      [0, bytes.subarray(at, at + random.below(64))],
      [random.pick([1, 8, Infinity]), Buffer.of()],
    ]);
    bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]);
  }
  return bytes;
}

/** A PNG's checksums would stop nearly every change before the decoder sees it. */
function withPngChecksums(bytes: Buffer): Buffer {
  for (let at = 8; bytes.toString("latin1", 1, 4) === "PNG" && at + 12 <= bytes.length; ) {
    const end = at + 8 + bytes.readUInt32BE(at);
    if (end + 4 <= bytes.length) bytes.writeUInt32BE(crc32(bytes.subarray(at + 4, end)), end);
    at = end + 4;
  }
  return bytes;
}

/** Changes a number, a quoted value, an element's name or a line of XML or of a table. */
function mutateText(random: Random, text: string, words: string[]): string {
  const [pattern, replace] = random.pick([
    [/-?\d+(\.\d+)?/g, (found) => String(junkNumber(random, Number(found)))],
    [/(?<==")[^"]*|\w+/g, () => junkText(random, words)],
    [/(?<=<)\w+(?=[^<]*\/>)| \w+(?==")/g, (found) => found.replace(/\w+/, () => junkText(random, words))],
    [/.*\n/g, (line) => line.repeat(random.pick([0, 0, 2, 30]))],
  ]);
  const found = random.pick([...text.matchAll(pattern)]);
  return found ? text.slice(0, found.index) + replace(found[0]) + text.slice(found.index + found[0].length) : text;
}

/** Content is bytes, text, or a value that stands for its JSON. */
export const bytesOf = (content): Buffer =>
  Buffer.from(content instanceof Uint8Array || typeof content === "string" ? content : jsonOf(content));

export function mutateContent(random: Random, content, words: string[] = []): Buffer {
  if (content instanceof Uint8Array || random.chance(0.15))
    return withPngChecksums(mutateBytes(random, bytesOf(content)));
  if (typeof content !== "string") return Buffer.from(jsonOf(mutateValue(random, content, words)));
  const once = mutateText(random, content, words);
  return Buffer.from(random.chance(0.3) ? mutateText(random, once, words) : once);
}
