import * as z from "zod";
import { parseJson, validate } from "../json.ts";
import type { Reading } from "../reading.ts";
import { kindOfJson } from "../tiled/tiled-file.ts";

const pixel = z.tuple([z.number(), z.number()]);

const settingsSchema = z.object({
  name: z.string().optional(),
  weather: z.string().optional(),
  maxRoute: z.number().positive().optional(),
  cellSize: z.int().min(1).max(256).optional(),
  spawns: z.array(z.strictObject({ name: z.string().default(""), at: pixel })).default(() => []),
  portals: z
    .array(z.strictObject({ name: z.string(), at: pixel, map: z.string(), spawn: z.string() }).partial())
    .default(() => []),
  animals: z
    .array(z.strictObject({ species: z.string(), at: pixel, count: z.int().optional(), radius: z.number().optional() }))
    .default(() => []),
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
