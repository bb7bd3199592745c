import type { Ability } from "./ability-schema.ts";

// biome-ignore format: a table
export const ABILITIES = {
  thrust:   { form: "strike",  windUpMs: 140,  recoverMs: 200, cooldownMs: 600,  damage: 25, knockBack: 4,  rangePaces: 1.6 },
  sweep:    { form: "sweep",   windUpMs: 200,  recoverMs: 250, cooldownMs: 3000, damage: 30, knockBack: 12, rangePaces: 2.2 },
  stone:    { form: "missile", windUpMs: 160,  recoverMs: 150, cooldownMs: 900,  damage: 18, knockBack: 3,  rangePaces: 12, pacesPerSecond: 20 },
  fireball: { form: "missile", windUpMs: 350,  recoverMs: 200, cooldownMs: 6000, damage: 55, knockBack: 10, rangePaces: 14, pacesPerSecond: 14, blastPaces: 2.2 },
  bite:     { form: "strike",  windUpMs: 350,  recoverMs: 750, cooldownMs: 0,    damage: 10, knockBack: 0,  rangePaces: 1.3 },
  maul:     { form: "sweep",   windUpMs: 850,  recoverMs: 900, cooldownMs: 0,    damage: 24, knockBack: 12, rangePaces: 2 },
  hex:      { form: "blast",   windUpMs: 1200, recoverMs: 600, cooldownMs: 0,    damage: 22, knockBack: 6,  rangePaces: 8, blastPaces: 1.8 },
  mend:     { form: "heal",    windUpMs: 900,  recoverMs: 400, cooldownMs: 0,    healing: 30 },
  charge:   { form: "charge",  windUpMs: 1000, recoverMs: 900, cooldownMs: 4500, damage: 20, knockBack: 14, rangePaces: 10, acceleration: 26, overrunPaces: 3 },
} satisfies Record<string, Ability>;

export type AbilityId = keyof typeof ABILITIES;

export const HERO_ABILITIES = ["thrust", "sweep", "stone", "fireball"] as const satisfies AbilityId[];
export type HeroAbilityId = (typeof HERO_ABILITIES)[number];

export type AbilityOutcome = "ok" | "busy" | "cooling-down" | "out-of-range" | "no-line-of-sight" | "no-target";
