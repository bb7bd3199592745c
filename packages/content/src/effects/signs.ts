import type { Color } from "../baker/color.ts";
import { outlined, paintField, paintLetters, shifted, stack } from "../baker/flat.ts";
import { wave } from "../creatures/look.ts";
import { burst, type Effect, groundField, lasting } from "./effect.ts";

const POINTER = outlined(paintLetters("wwyyyyo .wyyyo. ..yyo.. ...o...", { w: 0xfffbe0, y: 0xffd84a, o: 0xe8982c }));

export const destination = lasting(640, 6, (phase) => {
  const ring = groundField(22, (distance) => {
    const offset = distance - 0.5 - 0.4 * phase;
    return Math.abs(offset) < 0.14 ? [offset < 0.04 ? 0xfff4c0 : 0x8a6420, 1 - phase * 0.6] : undefined;
  });
  return stack(24, 32, [ring, shifted(POINTER, 0, -7 + 2 * wave(phase))]);
});

const REFUSAL = outlined(
  paintField(11, 9, (x, y) => {
    const offset = Math.abs(Math.abs(x) - Math.abs(y));
    return offset <= 1 ? [0xffb0a0, 0xe83c38][offset] : undefined;
  }),
);

/** Shakes its head. */
export const refused = burst(420, 6, (age) => shifted(REFUSAL, 2.4 * (1 - age) * wave(age * 3 + 0.25), 0));

const PAPER = 0xfffaec;
const BUBBLE = outlined(
  paintField(13, 14, (x, y) => {
    const isBalloon = Math.abs(x / 6.6) ** 4 + Math.abs((y + 1.5) / 5.7) ** 4 < 1;
    return isBalloon || (y > 0 && Math.abs(x) < 6.5 - y) ? PAPER : undefined;
  }),
);

/** A sign in a speech bubble whose tail is at the origin. */
function emote(drawing: string, color: Color): Effect {
  const bubble = stack(15, 16, [BUBBLE, shifted(paintLetters(drawing, { x: color, w: 0xffffff }), 0, -2)]);
  return lasting(600, 2, (phase) => shifted(bubble, 0, -7 - 2 * phase));
}

export const alert = emote("xxx xxx xxx xxx .x. ... xxx", 0xe8781c);
export const fleeing = emote("...x... ..xxx.. ..xxx.. .xxxxx. .xwxxx. .xwxxx. ..xxx..", 0x3890e0);
export const resting = emote("xxxxx.... ...x..... ..x...... .x...xxxx xxxxx..x. ......x.. .....xxxx", 0x5858b0);
export const anger = emote("..x.x.. .xx.xx. xxx.xxx ....... xxx.xxx .xx.xx. ..x.x..", 0xd82830);
