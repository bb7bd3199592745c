import { toProperties } from "../formats/picture/picture-objects.ts";
import type { Editable, MapEditor } from "./map-editor.ts";

/** Undefined removes the property. One that exists keeps its spelling, its place and, if the value fits, its type. */
export function setProperty(
  editor: MapEditor,
  owner: Editable,
  name: string,
  value: string | number | boolean | undefined,
  type?: string,
): void {
  const all = owner.properties ?? [];
  const former = all.find((property) => property.name.trim().toLowerCase() === name.toLowerCase());
  if (former?.value === value) return;
  const [fresh] = toProperties({ [former?.name ?? name]: value });
  const fits = former && typeof former.value === typeof value && (former.type !== "int" || Number.isInteger(value));
  const entries = fresh ? [{ ...(fits ? { ...former, value } : fresh), ...(type && { type }) }] : [];
  const properties = former ? all.toSpliced(all.indexOf(former), 1, ...entries) : [...all, ...entries];
  editor.set(owner, { properties: properties.length > 0 ? properties : undefined });
}
