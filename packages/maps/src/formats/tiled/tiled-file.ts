import { MapError } from "../../map-error.ts";
import { parseJson } from "../json.ts";
import { listKeyedTables } from "./old-json.ts";
import { parseXml } from "./xml.ts";
import { xmlToJson } from "./xml-to-json.ts";

type Kind = "map" | "tileset" | "template";

/** A sound file that is something else than a map, such as a tileset or some program's settings. */
export class NotAMapError extends MapError {}

export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

/** Old JSON files do not say what they are. */
export function kindOfJson(json: unknown): string | undefined {
  const { type, layers, orientation, tilewidth, object } = Object(json);
  if (type === "map" || type === "tileset" || type === "template") return type;
  if (layers && (orientation || tilewidth)) return "map";
  return tilewidth ? "tileset" : object && "template";
}

/** Any of Tiled's files, XML or JSON and of any age, in the shape of today's JSON. */
export function parseTiledFile(file: string, text: string, wanted: Kind): unknown {
  const root = isXml(text) ? parseXml(file, text) : undefined;
  const json = root ? xmlToJson(root) : parseJson(file, text);
  const kind = root ? root.name : kindOfJson(json);
  if (kind !== wanted) {
    const found =
      kind === "map" || kind === "tileset" || kind === "template" ? `a Tiled ${kind}, not a` : "not a Tiled";
    throw new (wanted === "map" ? NotAMapError : MapError)(file, undefined, `this is ${found} ${wanted}`);
  }
  if (!root) listKeyedTables(json);
  return json;
}
