import { z } from "zod";
import { ABILITIES } from "../combat/abilities.ts";
import { ITEMS } from "../combat/items.ts";
import { behaviourSchema } from "./behaviours/index.ts";
import { idSchema, traitsSchema } from "./traits.ts";

export const speciesSchema = traitsSchema.extend({
  /** Asked in order at each decision. The first that has something to do decides. */
  behaviours: z.array(behaviourSchema).min(1).max(20),
});

export type Species = z.infer<typeof speciesSchema>;
export type SpeciesDefinition = z.input<typeof speciesSchema>;

/** Species by id. */
export type Bestiary = ReadonlyMap<string, Species>;

/** Reads a host's species. With `like`, it is a shipped one but for the fields that it gives. */
export function readSpecies(id: string, definition: unknown, shipped: Bestiary): Species {
  // Clients tell what an entity is by its kind alone.
  if (id === "hero" || Object.hasOwn(ITEMS, id) || Object.hasOwn(ABILITIES, id)) {
    throw new Error(`"${id}" is the name of something else in the game`);
  }
  const parsed = z
    .looseObject({ like: idSchema.pipe(z.enum([...shipped.keys()])).optional() })
    .transform(({ like, ...own }): unknown => ({
      ...shipped.get(like ?? ""),
      name: shipped.has(id) ? undefined : id,
      ...own,
    }))
    .pipe(speciesSchema)
    .safeParse(definition);
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new Error(path.length > 0 ? `${path.join(".")}: ${message}` : message);
}
