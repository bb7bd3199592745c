import type { HasProperties } from "./document.ts";

/** Names are matched in any letter case. */
export function propertyOf(owner: HasProperties | undefined, name: string): unknown {
  const wanted = name.toLowerCase();
  return owner?.properties?.find((property) => property.name.trim().toLowerCase() === wanted)?.value;
}

export function textProperty(owner: HasProperties | undefined, name: string): string | undefined {
  return String(propertyOf(owner, name) ?? "").trim() || undefined;
}

/** Old versions of Tiled had only text properties, so "true" and "1" count as well. */
export function flagProperty(owner: HasProperties | undefined, name: string): boolean | undefined {
  const text = textProperty(owner, name);
  return text === undefined ? undefined : /^(true|yes|1)$/i.test(text);
}
