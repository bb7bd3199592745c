import * as z from "zod";

/*
 * What a Tiled file must hold for the rest of the code to trust it. Every object is loose: unknown fields are kept.
 */

const count = z.int().nonnegative();
const gid = count.max(0xffff_ffff);
const pixels = z.number().min(-1e9).max(1e9);
const point = z.looseObject({ x: pixels.default(0), y: pixels.default(0) });
const properties = z
  .array(z.looseObject({ name: z.string(), type: z.string().default("string"), value: z.unknown().default("") }))
  .optional();
const image = {
  image: z.string().optional(),
  imagewidth: z.number().optional(),
  imageheight: z.number().optional(),
  transparentcolor: z.string().optional(),
};

/** Without defaults, because whatever an object leaves out comes from its template. */
const object = z
  .looseObject({
    id: count,
    name: z.string(),
    type: z.string(),
    class: z.string(),
    template: z.string(),
    x: pixels,
    y: pixels,
    width: pixels,
    height: pixels,
    rotation: z.number(),
    visible: z.boolean(),
    opacity: z.number(),
    gid,
    point: z.boolean(),
    ellipse: z.boolean(),
    capsule: z.boolean(),
    polygon: z.array(point),
    polyline: z.array(point),
    text: z.looseObject({ text: z.string().optional() }),
    properties,
  })
  .partial();

const tile = z.looseObject({
  id: count,
  type: z.string().optional(),
  class: z.string().optional(),
  probability: z.number().optional().catch(undefined),
  ...image,
  x: count.optional(),
  y: count.optional(),
  width: count.optional(),
  height: count.optional(),
  animation: z.array(z.looseObject({ tileid: count, duration: z.number() })).optional(),
  objectgroup: z.looseObject({ objects: z.array(object).default(() => []) }).optional(),
  properties,
});

export const tilesetSchema = z.looseObject({
  name: z.string().default(""),
  tilewidth: count,
  tileheight: count,
  tilecount: count.catch(0),
  columns: count.catch(0),
  margin: count.default(0),
  spacing: count.default(0),
  tileoffset: point.optional(),
  objectalignment: z.string().optional(),
  tilerendersize: z.string().optional(),
  fillmode: z.string().optional(),
  ...image,
  tiles: z.array(tile).optional(),
  properties,
});

const tilesetEntry = z.looseObject({ firstgid: gid.min(1), source: z.string().optional() });

export const templateSchema = z.looseObject({ object, tileset: tilesetEntry.optional() });

/** Its entries are checked as they are copied, which is many times faster than a schema for each. */
const cells = z.custom<string | unknown[]>(
  (data) => typeof data === "string" || Array.isArray(data),
  "expected tile data",
);
const chunk = z.looseObject({ x: z.int(), y: z.int(), width: count, height: count, data: cells });

const anyLayer = {
  id: count.optional(),
  name: z.string().default(""),
  visible: z.boolean().default(true),
  opacity: z.number().default(1),
  x: pixels.optional(),
  y: pixels.optional(),
  offsetx: pixels.optional(),
  offsety: pixels.optional(),
  parallaxx: z.number().optional(),
  parallaxy: z.number().optional(),
  tintcolor: z.string().optional(),
  properties,
};
const tileLayer = z.looseObject({
  ...anyLayer,
  type: z.literal("tilelayer"),
  width: count.optional(),
  height: count.optional(),
  encoding: z.enum(["", "csv", "base64"]).optional(),
  compression: z.enum(["", "zlib", "gzip", "zstd"]).optional(),
  data: cells.optional(),
  chunks: z.array(chunk).optional(),
});
const objectLayer = z.looseObject({
  ...anyLayer,
  type: z.literal("objectgroup"),
  draworder: z.string().optional(),
  objects: z.array(object).default(() => []),
});
const imageLayer = z.looseObject({
  ...anyLayer,
  type: z.literal("imagelayer"),
  ...image,
  repeatx: z.boolean().optional(),
  repeaty: z.boolean().optional(),
});
const groupLayer = z.looseObject({
  ...anyLayer,
  type: z.literal("group"),
  get layers(): z.ZodType<FileLayer[]> {
    return layers;
  },
});
const layers: z.ZodType<FileLayer[]> = z
  .array(z.discriminatedUnion("type", [tileLayer, objectLayer, imageLayer, groupLayer]))
  .default(() => []);

export const mapSchema = z.looseObject({
  orientation: z
    .enum(["orthogonal", "isometric", "staggered"], {
      error: ({ input }) =>
        `${typeof input === "string" ? input : "such"} maps are not supported; use an orthogonal, isometric or staggered map`,
    })
    .default("orthogonal"),
  width: count,
  height: count,
  tilewidth: count.min(1).max(16_384),
  tileheight: count.min(1).max(16_384),
  infinite: z.boolean().default(false),
  staggeraxis: z.enum(["x", "y"]).optional(),
  staggerindex: z.enum(["odd", "even"]).optional(),
  renderorder: z.string().optional(),
  backgroundcolor: z.string().optional(),
  parallaxoriginx: pixels.optional(),
  parallaxoriginy: pixels.optional(),
  nextlayerid: count.optional().catch(undefined),
  nextobjectid: count.optional().catch(undefined),
  layers,
  tilesets: z.array(tilesetEntry).default(() => []),
  properties,
});

export type FileObject = z.infer<typeof object>;
export type FileTileset = z.infer<typeof tilesetSchema>;
export type FileTileLayer = z.infer<typeof tileLayer>;
export type FileChunk = z.infer<typeof chunk>;
export type FileMap = z.infer<typeof mapSchema>;
export type FileLayer =
  | FileTileLayer
  | z.infer<typeof objectLayer>
  | z.infer<typeof imageLayer>
  | (z.infer<z.ZodObject<typeof anyLayer>> & { type: "group"; layers: FileLayer[] });
