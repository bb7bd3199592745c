import { outlined, paintField, paintLetters, shifted, stack } from "../baker/flat.ts";
import type { Sprite } from "../baker/picture.ts";
import { cycle, wave } from "../creatures/look.ts";
import { burst, FIRE, groundField, lasting, type Ramp, rampAt, SORCERY, star, still, TURN } from "./effect.ts";

/** A ball at the origin with a flickering tail that trails `tailTurns` clockwise from west. */
export function comet(ramp: Ramp, radius: number, length: number, phase: number, tailTurns = 0): Sprite {
  const [cos, sin] = [wave(tailTurns + 0.25), wave(tailTurns)];
  return paintField(2 * length, 2 * length, (right, down) => {
    const [x, y] = [right * cos + down * sin, down * cos - right * sin];
    if (x > 0) return rampAt(ramp, Math.hypot(x, y) / radius);
    const behind = -x / length;
    const flicker = 1 + 0.35 * wave(y * 0.24 + phase) * behind;
    const sway = 1.8 * behind * wave(behind * 1.4 - phase);
    return rampAt(ramp, Math.hypot(behind * flicker * 1.2, (y + sway) / (radius * (1 - behind * 0.45))));
  });
}

export const fireball = lasting(280, 4, (phase) => comet(FIRE, 6, 22, phase));

export const bolt = lasting(280, 4, (phase) =>
  stack(40, 24, [
    comet(SORCERY, 4.6, 17, phase),
    ...cycle(2, (turn) =>
      shifted(star(2.5, SORCERY), -3 + 6 * wave(turn + phase / 2 + 0.25), 8 * wave(turn + phase / 2)),
    ),
  ]),
);

const FIRE_TO_SMOKE: Ramp = [0xffffff, ...FIRE, 0x8a4a48, 0x6a5868, 0x6a5868];

export const explosion = burst(480, 8, (age) => {
  const spread = 1 - (1 - age) ** 3;
  const billows = cycle(9, (turn) => {
    const size = 0.8 + 0.2 * wave(turn * 4);
    const out = 19 * spread * size;
    return [out * wave(turn + 0.25), out * 0.8 * wave(turn) - age * 6, (7 + 7 * wave(age * 0.6) - age * 3) * size];
  });
  billows.push([0, -age * 10, 10 + 16 * age - 34 * age * age]);
  return paintField(68, 68, (x, y) => {
    const depth = Math.min(
      ...billows.map(([atX, atY, radius]) => Math.hypot(x - atX, y - atY) / Math.max(radius, 0.01)),
    );
    return depth < 1 ? rampAt(FIRE_TO_SMOKE, depth * depth * 0.4 + age * 0.68) : undefined;
  });
});

export const fragment = still(
  ...["ab bc", ".b. bab .c.", "bc cd", "abc", ".c cd"].map((drawing) =>
    paintLetters(drawing, { a: FIRE[0], b: FIRE[1], c: FIRE[2], d: FIRE[3] }),
  ),
);

/** Eight runes turn inside a rim while a second ring closes on the caster. */
export const windupRing = lasting(560, 8, (phase) =>
  groundField(52, (distance, turns) => {
    if (distance > 1) return undefined;
    if (distance > 0.9) return SORCERY[distance > 0.95 ? 3 : 1];
    if (distance > 0.68 && distance < 0.8 && wave(turns * 8 - phase) > 0) return SORCERY[1];
    return Math.abs(distance - 0.62 * (1 - phase)) < 0.04 ? SORCERY[0] : [0x7820d8, 0.5];
  }),
);

const LIFE: Ramp = [0xffffff, 0xd0ffb8, 0x68e890];
const CROSS = outlined(paintLetters("..g.. ..w.. gwwwg ..w.. ..g..", { w: LIFE[0], g: LIFE[2] }));

/** Rises from the origin, the feet. */
export const healing = burst(720, 9, (age) => {
  const ring = groundField(36, (distance) =>
    age < 0.6 ? rampAt(LIFE, Math.abs(distance - 0.4 - age * 0.8) / 0.12) : undefined,
  );
  const motes = cycle(5, (order) => {
    const risen = age * 1.5 - order * 0.55;
    if (risen < 0 || risen > 1) return [];
    return shifted(risen > 0.15 && risen < 0.8 ? CROSS : star(2.5, LIFE), 11 * wave(order * 2 + 0.1), -6 - risen * 30);
  });
  return stack(40, 84, [ring, ...motes.flat()]);
});

const JADE: Ramp = [0xffffff, 0xb0fff0, 0x48d0e0, 0x3878c8];

export const portal = lasting(800, 8, (phase) =>
  groundField(48, (distance, turns) => {
    const arm = wave(turns * 3 + distance * 1.5 + phase);
    if (distance > 0.93 + 0.07 * arm) return undefined;
    return arm > distance - 0.75 ? rampAt(JADE, distance * (0.75 - 0.25 * arm)) : [JADE[3], 0.65];
  }),
);

export const trail = lasting(900, 3, (phase) =>
  paintField(8, 8, (x, y) => {
    const distance = Math.hypot(x, y);
    return rampAt(JADE.slice(0, 3), distance / 2.4) ?? (distance < 3.2 + phase ? [JADE[2], 0.35] : undefined);
  }),
);

export const sparkle = lasting(520, 6, (phase) =>
  star(1.5 + 4.5 * Math.sin((phase * TURN) / 2), [0xffffff, 0xffffff, 0xffe884]),
);
