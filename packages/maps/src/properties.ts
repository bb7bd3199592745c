import type { HasProperties } from "./document.ts";

/** Any type of value, as text; undefined if blank. Names are matched in any letter case. */
export function textProperty(owner: HasProperties | undefined, name: string): string | undefined {
  const wanted = name.toLowerCase();
  const found = owner?.properties?.find((property) => property.name.trim().toLowerCase() === wanted);
  const value = found?.value ?? "";
  // A class may have a member called toString.
  return (typeof value === "object" ? JSON.stringify(value) : String(value)).trim() || undefined;
}

/** Old versions of Tiled had only text properties, so "true" and "1" count as well. */
export function flagProperty(owner: HasProperties | undefined, name: string): boolean | undefined {
  const text = textProperty(owner, name);
  return text === undefined ? undefined : /^(true|yes|1)$/i.test(text);
}
