import type { HasImage, HasProperties, Property } from "../../document.ts";
import { isImageFile } from "../companion-files.ts";

type Move = (path: string) => string;

function moveProperty(property: Property, move: Move, hasImage = false): Property {
  const { name, type, value } = property;
  if (type === "list" && Array.isArray(value))
    return { ...property, value: value.map((item) => moveProperty(Object(item), move)) };
  if (typeof value !== "string" || value === "") return property;
  const isMask = hasImage && String(name).toLowerCase() === "mask" && isImageFile(value);
  return type === "file" || isMask ? { ...property, value: move(value) } : property;
}

const OWNERS = ["layers", "objects", "tilesets", "tiles", "wangsets", "colors", "terrains", "objectgroup"];

/** A copy of a map or of any part of one, with every image and file property passed through `move`. */
export function moveFileReferences<T extends object>(owner: T, move: Move): T {
  const moved = { ...owner } as HasImage & HasProperties & Record<string, unknown>;
  if (typeof moved.image === "string" && moved.image && !moved.image.startsWith("data:"))
    moved.image = move(moved.image);
  if (Array.isArray(moved.properties))
    moved.properties = moved.properties.map((entry) => moveProperty(Object(entry), move, Boolean(moved.image)));
  for (const key of OWNERS) {
    const part = moved[key];
    if (Array.isArray(part))
      moved[key] = part.map((child) => (child && typeof child === "object" ? moveFileReferences(child, move) : child));
    else if (part && typeof part === "object") moved[key] = moveFileReferences(part, move);
  }
  return moved as T;
}
