import { z } from "zod";
import { HERO_ABILITIES } from "../combat/abilities.ts";
import { ITEM_IDS } from "../combat/items.ts";

const name = z.string().min(1);
const count = z.int().positive();

/** A step happens in one map, and names that map's people, places and tables. */
const stepSchema = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("talk"), map: name, person: name }),
  z.strictObject({ type: z.literal("reach"), map: name, place: name }),
  /** `place` is where the arrow points. With `using`, only that ability's kills count. */
  z.strictObject({
    type: z.literal("hunt"),
    map: name,
    place: name,
    species: name,
    count,
    using: z.enum(HERO_ABILITIES).optional(),
  }),
  /** Drive so many animals into the place. */
  z.strictObject({ type: z.literal("herd"), map: name, place: name, species: name, count }),
  /** Get from one place to the other on foot and alive. The clock starts on leaving the first. */
  z.strictObject({ type: z.literal("outrun"), map: name, from: name, place: name, seconds: count }),
  /** Stay near an animal for `count` seconds in all. */
  z.strictObject({ type: z.literal("follow"), map: name, species: name, count }),
  /** Solve the puzzle at a table, or at any other that gives the same feat. */
  z.strictObject({ type: z.literal("solve"), map: name, table: name, feat: name }),
]);

export const questSchema = z.strictObject({
  id: name,
  steps: z.array(stepSchema).min(1),
  experience: count,
  items: z.partialRecord(z.enum(ITEM_IDS), count),
});

export type Quest = z.infer<typeof questSchema>;
export type QuestStep = z.infer<typeof stepSchema>;
