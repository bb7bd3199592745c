import * as z from "zod";
import { parseJson, validate } from "../json.ts";
import type { Reading } from "../reading.ts";
import { kindOfJson } from "../tiled/tiled-file.ts";

/** Far beyond any picture, yet within what a saved map may hold. */
const coordinate = z.number().min(-1e6).max(1e6);
const pixel = z.tuple([coordinate, coordinate]);
const text = z.string().optional();
const number = z.number().optional();

/** Each field of an entry but `name` and `at` is the property of that name on a Tiled object. */
function listOf<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodDefault<z.ZodArray<z.ZodObject<Shape, z.core.$strict>>> {
  return z.array(z.strictObject(shape)).default(() => []);
}

const settingsSchema = z.object({
  name: text,
  weather: text,
  maxRoute: number,
  cellSize: z.int().min(1).max(256).optional(),
  portals: listOf({ name: text, at: pixel.optional(), map: text, spawn: text, gate: text }),
  spawns: listOf({ name: text, at: pixel }),
  animals: listOf({ name: text, at: pixel, species: z.string(), count: number, radius: number }),
  npcs: listOf({ name: text, at: pixel, species: text, says: text, radius: number }),
  places: listOf({ name: text, at: pixel, radius: number }),
  puzzles: listOf({ name: text, at: pixel, game: text, opens: text }),
});

export type PictureSettings = z.infer<typeof settingsSchema>;

export async function readPictureSettings(file: string | undefined, reading: Reading): Promise<PictureSettings> {
  const json = file && parseJson(file, await reading.text(file));
  // A Tiled map or tileset may share the picture's name.
  if (!file || kindOfJson(json)) return settingsSchema.parse({});
  const settings = validate(file, settingsSchema, json);
  const known = Object.keys(settingsSchema.shape);
  for (const key of Object.keys(json as object)) {
    if (!known.includes(key)) reading.warn(file, key, `not a setting; the settings are ${known.join(", ")}`);
  }
  return settings;
}
