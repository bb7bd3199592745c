import type { Random } from "@surefoot/world";

const NUMBERS = [
  ...[0, -0, 1, -1, 2, 0.5, -0.5, 1e-9, 5e-324, 255, 256, 1000, 2049, 16_384, 65_535, 65_536, 1e6, -1e6, 1e9, -1e9],
  ...[2 ** 28, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, 2 ** 32, 2 ** 53 - 1, 1e21, 1e308, -1e308, Infinity, -Infinity, NaN],
];
const INHERITED = ["__proto__", "constructor", "toString", "length", "then"];
const TEXTS = [
  ...INHERITED,
  ...["", " ", "\0", "\n", "\ud800", "\u202e", "🐺", "İ", "e".padEnd(60, "\u0301"), "x".repeat(300), "-1", "true"],
  ...[".", "..", "../x", "/", "%", "*", "'\"", "<b>&amp;", "#", "data:", "data:image/png;base64,AAAA"],
];

/** `words` are those that mean something to the target, such as the names of its own files. */
export const junkText = (random: Random, words: string[] = []) =>
  random.pick(words.length > 0 && random.chance(0.5) ? words : TEXTS);

export const junkNumber = (random: Random, near = 0) =>
  random.chance(0.3) ? random.pick([near + 1, near - 1, near + 0.5, -near, near * 50]) : random.pick(NUMBERS);

function junk(random: Random) {
  const odd = [null, true, false, [], {}, [[]], [null], { toString: 1, valueOf: 1 }, { length: 2 ** 32 }];
  return random.pick([junkNumber(random), junkText(random), random.pick(odd)]);
}

/** Long lists are tile data, whose cells would otherwise take every turn. */
const MOST_ENTRIES = 24;

function slotsIn(owner): { owner; key: string }[] {
  return Object.keys(owner)
    .slice(0, Array.isArray(owner) && typeof owner[0] === "number" ? 3 : MOST_ENTRIES)
    .flatMap((key) => [{ owner, key }, ...(owner[key] instanceof Object ? slotsIn(owner[key]) : [])]);
}

function changeOne(random: Random, root, words: string[]) {
  const slots = slotsIn(root);
  const { owner, key } = random.pick(slots);
  const value = owner[key];
  const put = (name: string, value) => Object.defineProperty(owner, name, { value, enumerable: true, writable: true });
  const other = random.pick(slots);

  if (typeof value === "number" && random.chance(0.75)) owner[key] = junkNumber(random, value);
  else if (typeof value === "string" && random.chance(0.75)) owner[key] = junkText(random, words);
  else if (typeof value === "boolean" && random.chance(0.5)) owner[key] = !value;
  else {
    random.pick([
      () => put(key, junk(random)),
      () => put(key, structuredClone(other.owner[other.key])),
      () =>
        put(
          key,
          Array.from({ length: random.pick([1, 40, 200]) }).reduce((inner) => [inner], value),
        ),
      () => (Array.isArray(owner) ? owner.splice(Number(key), 1) : put(key, undefined)),
      () =>
        Array.isArray(owner)
          ? owner.push(...Array.from({ length: random.pick([1, 2, 30]) }, () => structuredClone(value)))
          : put(random.pick([...INHERITED, other.key]), structuredClone(value)),
    ])();
  }
}

/** A copy with one to three of its parts changed. */
export function mutateValue(random: Random, value, words: string[] = []) {
  const root = { value: structuredClone(value) };
  for (let left = random.pick([1, 1, 2, 3]); left > 0; left--) changeOne(random, root, words);
  return root.value;
}

/** JSON has no word for infinity, but a number that is too large reads as one. */
export const jsonOf = (value): string =>
  JSON.stringify(value, (_, part) => (part === Infinity ? JSON.rawJSON("1e999") : part)) ?? "";
