import type { HasImage, HasProperties, MapObject, Tile, Tileset } from "../../document.ts";
import { LIMITS } from "../../limits.ts";
import { MapError } from "../../map-error.ts";
import type { ImageSize } from "../../map-source.ts";
import { resolvePath } from "../../paths.ts";
import { textProperty } from "../../properties.ts";
import { GID_MASK, nextFreeGid } from "../../tiles.ts";
import { createObject } from "../grid-document.ts";
import { validate } from "../json.ts";
import type { Reading } from "../reading.ts";
import { moveFileReferences } from "./file-references.ts";
import { type FileObject, type FileTileset, templateSchema, tilesetSchema } from "./schema.ts";
import { parseTiledFile } from "./tiled-file.ts";

interface Template {
  path: string;
  object: FileObject;
  tileset?: { firstgid: number; source?: string };
}

const SHAPES = ["point", "ellipse", "capsule", "polygon", "polyline"] as const;

export function rooted<T extends object>(file: string, owner: T): T {
  return moveFileReferences(owner, (reference) => resolvePath(file, reference));
}

/** Tiled 1.9 alone calls an object's or a tile's `type` its `class`. */
function withClassAsType<T extends { type?: string; class?: string }>(owner: T): T {
  if (owner.class === undefined) return owner;
  const { class: className, ...rest } = owner;
  return { ...rest, type: owner.type || className } as T;
}

function applyTemplate(template: FileObject, object: FileObject): FileObject {
  const inherited = { ...template };
  if (SHAPES.some((shape) => object[shape])) for (const shape of SHAPES) delete inherited[shape];
  const properties = new Map(
    [...(template.properties ?? []), ...(object.properties ?? [])].map((entry) => [entry.name, entry]),
  );
  return { ...inherited, ...object, ...(properties.size > 0 && { properties: [...properties.values()] }) };
}

/** The tilesets, templates and images that one map names, each read once. */
export class Companions {
  readonly tilesets: Tileset[] = [];
  readonly #reading: Reading;
  readonly #tilesetsByPath = new Map<string, Tileset>();
  readonly #templates = new Map<string, Template>();
  readonly #imageSizes = new Map<string, ImageSize | undefined>();

  constructor(reading: Reading) {
    this.#reading = reading;
  }

  async addExternalTileset(path: string, firstgid: number, namedBy: string): Promise<Tileset> {
    const json = await this.#parse(path, "tileset", namedBy, `tileset with firstgid ${firstgid}`);
    // These describe the tileset's file, which a map that embeds it no longer has.
    const { type, version, tiledversion, editorsettings, source, ...fields } = validate(path, tilesetSchema, json);
    const tileset = await this.addTileset(path, rooted(path, fields), firstgid);
    this.#tilesetsByPath.set(path, tileset);
    return tileset;
  }

  async addTileset(file: string, fields: FileTileset, firstgid: number): Promise<Tileset> {
    const place = `tileset "${fields.name}"`;
    if (this.tilesets.length >= LIMITS.tilesets)
      throw new MapError(file, place, `the limit is ${LIMITS.tilesets} tilesets`);
    const tiles: Tile[] = [];
    for (const entry of fields.tiles ?? []) {
      const { objectgroup, ...tile } = await this.measured(withClassAsType(entry), file, `${place}, tile ${entry.id}`);
      const objects: MapObject[] = [];
      // Shapes have no tiles. Not following a template's tileset from here also rules out cycles.
      for (const shape of objectgroup?.objects ?? []) objects.push(await this.resolveObject(shape, file, false));
      tiles.push(objectgroup ? { ...tile, objectgroup: { ...objectgroup, objects } } : tile);
    }
    const tileset: Tileset = { ...(await this.measured(fields, file, place)), firstgid, tiles };
    const { image, imagewidth, imageheight, margin, spacing, tilewidth, tileheight } = tileset;
    if (image && imagewidth && imageheight) {
      if (tilewidth * tileheight === 0) throw new MapError(file, place, "its tiles have no size");
      const fitting = (length: number, tile: number): number =>
        Math.max(0, Math.floor((length - margin + spacing) / (tile + spacing)));
      tileset.columns = fitting(imagewidth, tilewidth);
      tileset.tilecount = tileset.columns * fitting(imageheight, tileheight);
    }
    this.tilesets.push(tileset);
    return tileset;
  }

  /** Like Tiled, believes the image rather than the size that the file remembers. */
  async measured<T extends HasImage & HasProperties>(owner: T, file: string, place: string): Promise<T> {
    if (!owner.image) return owner;
    const size = await this.#imageSize(owner.image, file, place);
    const mask = textProperty(owner, "mask");
    const maskSize = mask ? await this.#imageSize(mask, file, place) : undefined;
    if (size && maskSize && (size.width !== maskSize.width || size.height !== maskSize.height)) {
      const sizes = `${maskSize.width}×${maskSize.height} pixels, but its image is ${size.width}×${size.height}`;
      this.#reading.warn(file, place, `the mask ${mask} is ${sizes}`);
    }
    return size ? { ...owner, imagewidth: size.width, imageheight: size.height } : owner;
  }

  async resolveObject(
    { template: reference, ...fields }: FileObject,
    file: string,
    withTile = true,
  ): Promise<MapObject> {
    const own = withClassAsType(fields);
    if (!reference) return createObject(own);
    const { path, object, tileset } = await this.#template(resolvePath(file, reference), file, `object ${own.id}`);
    const { gid, ...inherited } = object;
    if (withTile && gid && tileset?.source && own.gid === undefined) {
      const source = resolvePath(path, tileset.source);
      const { firstgid } =
        this.#tilesetsByPath.get(source) ?? (await this.addExternalTileset(source, nextFreeGid(this.tilesets), path));
      own.gid = ((gid & ~GID_MASK) | ((gid & GID_MASK) - tileset.firstgid + firstgid)) >>> 0;
    }
    return createObject(applyTemplate(inherited, own));
  }

  async #template(path: string, namedBy: string, place: string): Promise<Template> {
    const known = this.#templates.get(path);
    if (known) return known;
    if (this.#templates.size >= LIMITS.templates)
      throw new MapError(namedBy, place, `the limit is ${LIMITS.templates} templates`);
    const { object, tileset } = validate(path, templateSchema, await this.#parse(path, "template", namedBy, place));
    if (object.template) throw new MapError(path, "object", "a template cannot be based on a template");
    const template = { path, object: rooted(path, withClassAsType(object)), tileset };
    this.#templates.set(path, template);
    return template;
  }

  async #parse(path: string, kind: "tileset" | "template", namedBy: string, place: string): Promise<unknown> {
    return parseTiledFile(path, await this.#reading.companionText(path, namedBy, place), kind);
  }

  async #imageSize(path: string, file: string, place: string): Promise<ImageSize | undefined> {
    if (!this.#imageSizes.has(path)) this.#imageSizes.set(path, await this.#reading.imageSize(path, file, place));
    return this.#imageSizes.get(path);
  }
}
