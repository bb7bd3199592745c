import { z } from "zod";

const milliseconds = z.number().int().min(0).max(60_000);
const paces = z.number().positive().max(40);
const points = z.number().int().positive().max(10_000);

const timing = {
  /** From the start to the blow. The user stands still, and others can see what is coming. */
  windUpMs: milliseconds,
  /** From the blow until an animal decides again. */
  recoverMs: milliseconds,
  /** From one start to the next. */
  cooldownMs: milliseconds,
};

const blow = {
  ...timing,
  damage: points,
  /** Paces per second at which the victim is sent sliding. */
  knockBack: z.number().min(0).max(40),
  /** How far away it can be aimed, measured to the edge of a target's body. */
  rangePaces: paces,
};

export const abilitySchema = z.discriminatedUnion("form", [
  /** Hits one target, if that is still within reach when the blow falls. */
  z.strictObject({ form: z.literal("strike"), ...blow }),
  /** Hits every foe within range of the user. */
  z.strictObject({ form: z.literal("sweep"), ...blow }),
  /** Hits every foe near the spot that was aimed at when the wind-up began. */
  z.strictObject({ form: z.literal("blast"), ...blow, blastPaces: paces }),
  /** Flies until it meets a foe or an obstacle. It bursts if it has a blast, and otherwise arcs and bounces. */
  z.strictObject({ form: z.literal("missile"), ...blow, pacesPerSecond: paces, blastPaces: paces.optional() }),
  /** The user accelerates through the spot aimed at, hitting every foe on the way. */
  z.strictObject({ form: z.literal("charge"), ...blow, acceleration: z.number().positive(), overrunPaces: paces }),
  z.strictObject({ form: z.literal("heal"), ...timing, healing: points }),
]);

export type Ability = z.infer<typeof abilitySchema>;
export type AbilityOf<Form extends Ability["form"]> = Extract<Ability, { form: Form }>;
