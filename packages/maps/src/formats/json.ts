import type { z } from "zod";
import { LIMITS } from "../limits.ts";
import { MapError } from "../map-error.ts";
import { lineAt } from "./text/lines.ts";

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = Array.from('"\\,[]{}', (symbol) =>
  symbol.charCodeAt(0),
);

/** `JSON.parse` cannot be stopped and takes many times the text's memory, so the limits are checked before it. */
function checkLimits(file: string, text: string): void {
  const outerEntries: number[] = [];
  let entries = 0;
  let containers = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    let excess: string | undefined;
    if (code === COMMA) {
      if (++entries >= LIMITS.sideCells ** 2) excess = `${LIMITS.sideCells}×${LIMITS.sideCells} cells in a layer`;
    } else if (code === QUOTE) {
      for (index++; index < text.length && text.charCodeAt(index) !== QUOTE; index++) {
        if (text.charCodeAt(index) === BACKSLASH) index++;
      }
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      if (outerEntries.push(entries) > LIMITS.nestingDepth) excess = `${LIMITS.nestingDepth} levels of nesting`;
      if (++containers > LIMITS.elements) excess = `${LIMITS.elements} objects and lists`;
      entries = 0;
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      entries = outerEntries.pop() ?? 0;
    }
    if (excess) throw new MapError(file, lineAt(text, index), `the limit is ${excess}`);
  }
}

export function parseJson(file: string, text: string): unknown {
  checkLimits(file, text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /at position (\d+)/.exec(message)?.[1];
    const excerpt = /, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON/s.exec(message)?.[1];
    const offset = position ? Number(position) : excerpt ? text.indexOf(excerpt) + excerpt.length / 2 : text.length;
    const cause = message.replace(/(( in JSON)? at position|, (\.\.\.)?").*/s, "").replace(/\s/g, " ");
    throw new MapError(file, lineAt(text, offset), `not valid JSON: ${cause}`);
  }
}

/** Turns a path such as layers.2.objects.0.x into the names that the map's maker sees. */
function placeOf(root: unknown, path: PropertyKey[]): string {
  const steps: string[] = [];
  let value = root;
  for (const key of path) {
    value = (value as Record<PropertyKey, unknown> | undefined)?.[key];
    if (typeof key !== "number") {
      steps.push(String(key));
      continue;
    }
    const name = (value as { name?: unknown } | undefined)?.name;
    const kind = steps.pop()?.replace(/ies$/, "y").replace(/s$/, "");
    steps.push(`${kind} ${name ? JSON.stringify(name) : key + 1}`);
  }
  return steps.join(", ");
}

export function validate<T>(file: string, schema: z.ZodType<T>, value: unknown, within = ""): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new MapError(
    file,
    [within, placeOf(value, path)].filter(Boolean).join(", "),
    message.replace(/^Invalid input: /, "").replace("received undefined", "but it is missing"),
  );
}
