import type { EffectName, EffectSheet } from "@surefoot/protocol";
import { packAtlas } from "../baker/atlas.ts";
import { type Picture, trim } from "../baker/picture.ts";
import { dust, fog, shadow, snowflake } from "./air.ts";
import { hit, stone, sweep, thrust } from "./blows.ts";
import type { Effect } from "./effect.ts";
import { gateSeal, levelUp, objectiveArrow, ping, questMark } from "./guidance.ts";
import { coin, LOOT, lying } from "./loot.ts";
import { bolt, explosion, fireball, fragment, healing, portal, sparkle, trail, windupRing } from "./magic.ts";
import { alert, anger, destination, fleeing, refused, resting } from "./signs.ts";

const EFFECTS: Record<EffectName, Effect> = {
  shadow,
  thrust,
  sweep,
  stone,
  fireball,
  explosion,
  fragment,
  bolt,
  "windup-ring": windupRing,
  healing,
  hit,
  dust,
  snowflake,
  fog,
  sparkle,
  portal,
  destination,
  refused,
  trail,
  "level-up": levelUp,
  "quest-mark": questMark,
  "objective-arrow": objectiveArrow,
  ping,
  "gate-seal": gateSeal,
  "emote-alert": alert,
  "emote-fleeing": fleeing,
  "emote-resting": resting,
  "emote-anger": anger,
  "loot-coin": coin,
  "loot-meat": lying(LOOT.meat),
  "loot-pelt": lying(LOOT.pelt),
  "loot-herb": lying(LOOT.herb),
  "loot-potion": lying(LOOT.potion),
  "loot-iron-spear": lying(LOOT["iron-spear"]),
  "loot-jade-spear": lying(LOOT["jade-spear"]),
  "loot-dragon-spear": lying(LOOT["dragon-spear"]),
};

export function bakeEffects(): { atlas: Picture; sheet: EffectSheet } {
  const all = Object.values(EFFECTS).flatMap((effect) => effect.sprites);
  const { picture, frames } = packAtlas(all.map(trim));
  const effects = Object.entries(EFFECTS).map(([name, { sprites, ...timing }]) => [
    name,
    { ...timing, frames: sprites.map((sprite) => all.indexOf(sprite)) },
  ]);
  return { atlas: picture, sheet: { frames, effects: Object.fromEntries(effects) } };
}
