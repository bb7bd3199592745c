import { checkMapSize, LIMITS } from "../../limits.ts";

const END_BYTES = 4096;

/**
 * Refuses an oversized finite map from the two ends of its file, where Tiled writes its size, before the megabytes
 * between them become text. What this does not recognise is left to the checks that follow.
 */
export function checkDeclaredSize(bytes: Uint8Array): void {
  const [head, tail] = [bytes.subarray(0, END_BYTES), bytes.subarray(-END_BYTES)].map((end) =>
    new TextDecoder().decode(end),
  );
  // The map's own fields: the attributes of its element, or what JSON has before and after all that is nested.
  const own = /<map\s[^>]*/.exec(head)?.[0] ?? `${/^\s*\{[^[{]*/.exec(head)} ${tail.split(/[\]}]/).at(-2)}`;
  const [width, height] = ["width", "height"].map((name) =>
    Number(new RegExp(`\\b${name}(?:="|"\\s*:\\s*)(\\d+)`).exec(own)?.[1]),
  );
  const isBounded = own.startsWith("<") ? !/\binfinite=["']1/.test(own) : /"infinite"\s*:\s*false/.test(own);
  if (isBounded && Math.max(width, height) > LIMITS.sideCells) checkMapSize(width, height);
}
