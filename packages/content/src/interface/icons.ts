import type { IconName } from "@surefoot/protocol";
import { outlined, paintField, shifted, stack } from "../baker/flat.ts";
import type { Picture, Sprite } from "../baker/picture.ts";
import { render } from "../baker/render.ts";
import type { Shape } from "../baker/shapes.ts";
import { face } from "../creatures/heroes/face.ts";
import { OUTFITS } from "../creatures/heroes/outfits.ts";
import { SPEAR } from "../creatures/heroes/rig.ts";
import { crescent, ROCK } from "../effects/blows.ts";
import { FIRE } from "../effects/effect.ts";
import { LOOT } from "../effects/loot.ts";
import { comet } from "../effects/magic.ts";

function icon(...layers: Sprite[]): Picture {
  return stack(24, 24, layers);
}

/** Drawn as large as fits, in the middle. */
function itemIcon(model: Shape[]): Picture {
  const { width, height } = render(model);
  const sprite = render(model, { scale: 19 / (Math.max(width, height) - 2) });
  return icon({ ...sprite, originX: sprite.width >> 1, originY: sprite.height >> 1 });
}

/** Two streaks that run up to the right, either side of what is flying. */
const SPEED_LINES = paintField(24, 24, (x, y) =>
  Math.abs(x + y) === 7 && y - x > -1 && y - x < 13 ? 0xd4ecff : undefined,
);

export const ICONS: Record<IconName, Picture> = {
  thrust: icon(SPEED_LINES, shifted(render(SPEAR, { pitch: 50.7, scale: 1.6 }), -22, 22)),
  sweep: icon(outlined(crescent(11, 6, 0.42, 0.9)), shifted(render(SPEAR, { scale: 0.85, pitch: 215 }), 14, -8)),
  stone: icon(SPEED_LINES, shifted(render(ROCK, { scale: 2.1, pitch: 30 }), 3, -3)),
  fireball: icon(shifted(outlined(comet(FIRE, 7, 21, 0.3, -0.125)), 3, -3)),
  coin: itemIcon(LOOT.coin),
  meat: itemIcon(LOOT.meat),
  pelt: itemIcon(LOOT.pelt),
  herb: itemIcon(LOOT.herb),
  potion: itemIcon(LOOT.potion),
  "iron-spear": itemIcon(LOOT["iron-spear"]),
  "jade-spear": itemIcon(LOOT["jade-spear"]),
  "dragon-spear": itemIcon(LOOT["dragon-spear"]),
};

const { skin, hair, headwear } = OUTFITS.farmer;

export const FAVICON = stack(32, 32, [
  shifted(render([...face(skin, hair, "calm"), ...headwear(0)], { yaw: 90, pitch: 20, scale: 1.3 }), 0, 3),
]);
