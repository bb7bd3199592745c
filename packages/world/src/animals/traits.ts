import { z } from "zod";
import { ITEM_IDS } from "../combat/items.ts";
import { MAX_BODY_RADIUS_PACES } from "../rules.ts";

const ANIMAL_LOOKS = [
  ...(["rabbit", "deer", "sheep", "piglet", "boar", "wolf", "bear", "tiger", "wisp", "ghost"] as const),
  ...(["elder", "shepherd", "farmer", "innkeeper", "hermit", "guard", "child", "weaver"] as const),
] as const;

const speed = z.number().min(0.1).max(20);
/** Ids read the same in any letter case. */
export const idSchema = z.string().trim().toLowerCase();
const kinds = z.array(idSchema).max(50).default([]);

/** All of a species but its behaviours. Distances are in paces. */
export const traitsSchema = z.strictObject({
  /** Shown to players. Shipped species have none, and are translated. */
  name: z.string().min(1).max(40).optional(),
  look: idSchema.pipe(z.enum(ANIMAL_LOOKS)),
  health: z.int().min(1).max(10_000),
  walkPacesPerSecond: speed,
  runPacesPerSecond: speed,
  radiusPaces: z.number().min(0.1).max(MAX_BODY_RADIUS_PACES).default(0.6),
  /** Divides the knock-back that it takes. A hero's is 1. */
  weight: z.number().min(0.5).max(100).default(1),
  /** Multiplies the damage that it deals. */
  might: z.number().min(0).max(20).default(1),
  sightPaces: z.number().min(0).max(20).default(10),
  /** `hero` or species ids: whom it attacks unprovoked, and whom it runs from. */
  prey: kinds,
  fears: kinds,
  /** Its health is multiplied by the number of heroes who fight it, up to this. */
  scalesToHeroes: z.int().min(1).max(6).default(1),
  /** It can be neither hit nor bumped into. */
  ethereal: z.boolean().default(false),
  /** What each hero who helps to bring it down gains. */
  experience: z.int().min(0).max(10_000).default(5),
  respawnSeconds: z.number().min(1).max(86_400).default(30),
  drops: z
    .array(
      z.strictObject({
        item: idSchema.pipe(z.enum(ITEM_IDS)),
        /** Rolled `count` times. */
        chance: z.number().min(0).max(1).default(1),
        count: z.int().min(1).max(20).default(1),
      }),
    )
    .max(10)
    .default([]),
});

export type Traits = z.infer<typeof traitsSchema>;
