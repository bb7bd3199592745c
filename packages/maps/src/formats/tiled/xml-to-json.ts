import type { XmlElement } from "./xml.ts";

type Json = Record<string, unknown>;

const words = (list: string): Set<string> => new Set(list.split(" "));
const NUMBERS = words(
  "id x y width height tilewidth tileheight firstgid gid rotation opacity offsetx offsety parallaxx parallaxy " +
    "parallaxoriginx parallaxoriginy nextlayerid nextobjectid compressionlevel hexsidelength tilecount columns " +
    "margin spacing probability tileid duration tile pixelsize",
);
const FLAGS = words(
  "infinite visible locked repeatx repeaty wrap bold italic underline strikeout kerning hflip vflip dflip rotate " +
    "preferuntransformed",
);
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);
/** Elements that repeat, and the JSON list that gathers them. */
const LISTS = new Map([
  ["tileset", "tilesets"],
  ["tile", "tiles"],
  ["object", "objects"],
  ["chunk", "chunks"],
  ["wangcolor", "colors"],
  ["wangcornercolor", "cornercolors"],
  ["wangedgecolor", "edgecolors"],
  ["wangtile", "wangtiles"],
]);

function attributeValue(name: string, text: string): unknown {
  if (NUMBERS.has(name)) return Number(text);
  if (FLAGS.has(name)) return text === "1" || text === "true";
  if (name === "terrain") return text.split(",").map((index) => (index === "" ? -1 : Number(index)));
  if (name !== "wangid") return text;
  // Before Tiled 1.5 the eight colours were the digits of one hexadecimal number, last first.
  return text.includes(",")
    ? text.split(",").map(Number)
    : [...text.slice(2).padStart(8, "0")].reverse().map((digit) => Number.parseInt(digit, 16));
}

function propertyValue({ attributes, children, text }: XmlElement): unknown {
  const { type, value = text } = attributes;
  if (type === "list") return children.map(toProperty);
  if (type === "class") {
    const members = children.flatMap((properties) => properties.children);
    return Object.fromEntries(members.map((member) => [member.attributes.name, propertyValue(member)]));
  }
  if (type === "bool") return value === "true" || value === "1";
  return type === "int" || type === "float" || type === "object" ? Number(value) : value;
}

function toProperty(element: XmlElement): Json {
  return { type: "string", ...element.attributes, value: propertyValue(element) };
}

function imageFields({ attributes: { source, format, trans, width, height }, children: [data] }: XmlElement): Json {
  return {
    image: data ? `data:image/${format};base64,${data.text.replace(/\s+/g, "")}` : source,
    ...(width && { imagewidth: Number(width) }),
    ...(height && { imageheight: Number(height) }),
    ...(trans && { transparentcolor: trans.replace(/^#?/, "#") }),
  };
}

function toPoints({ attributes: { points = "" } }: XmlElement): Json[] {
  return Array.from(points.matchAll(/\S+/g), ([pair]) => {
    const [x, y] = pair.split(",").map(Number);
    return { x, y };
  });
}

function cellFields(element: XmlElement): Json {
  const fields = xmlToJson(element);
  return fields.chunks ? fields : { ...fields, data: element.gids ?? element.text };
}

function append(json: Json, list: string, entry: Json): void {
  json[list] ??= [];
  (json[list] as Json[]).push(entry);
}

function addChild(json: Json, parent: string, child: XmlElement): void {
  const { name, children } = child;
  const layerType = parent === "tile" ? undefined : LAYER_TYPES.get(name);
  const list = parent === "template" ? undefined : LISTS.get(name);
  if (layerType) append(json, "layers", { ...xmlToJson(child), type: layerType });
  else if (list) append(json, list, name === "chunk" ? cellFields(child) : xmlToJson(child));
  else if (name === "properties") json.properties = children.map(toProperty);
  else if (name === "image") Object.assign(json, imageFields(child));
  else if (name === "data") Object.assign(json, cellFields(child));
  else if (name === "ellipse" || name === "point" || name === "capsule") json[name] = true;
  else if (name === "polygon" || name === "polyline") json[name] = toPoints(child);
  else if (name === "text") json.text = { ...xmlToJson(child), text: child.text };
  else if (name === "animation" || name === "wangsets") json[name] = children.map(xmlToJson);
  else if (name === "terraintypes") json.terrains = children.map(xmlToJson);
  else if (name === "objectgroup") json.objectgroup = { ...xmlToJson(child), type: name };
  else json[name] = xmlToJson(child);
}

/** Gives a TMX, TSX or TX element the shape that it has in Tiled's JSON formats. */
export function xmlToJson(element: XmlElement): Json {
  const json: Json = {};
  for (const name in element.attributes) json[name] = attributeValue(name, element.attributes[name]);
  for (const child of element.children) addChild(json, element.name, child);
  return json;
}
