import { outlined, paintField, paintLetters, shifted, stack } from "../baker/flat.ts";
import { cycle, wave } from "../creatures/look.ts";
import { burst, groundField, lasting, type Ramp, rampAt, star, still } from "./effect.ts";

const GILT: Ramp = [0xffffff, 0xfff0a0, 0xffd040];
const INKS = { w: 0xfffbe0, y: 0xffd84a, o: 0xe8982c, r: 0xd8403a, d: 0x9c2834, s: 0xc8d0e0, k: 0x3a2834 };

/** A shaft of light, a ring and stars, rising from the feet. */
export const levelUp = burst(1000, 12, (age) => {
  const shaft = paintField(30, 150, (x, y) => {
    const reach = Math.abs(x) / (14 * (1 - age ** 2));
    const top = -74 * Math.min(1, age * 4) * (0.85 + 0.15 * wave(Math.floor(x / 2) * 0.37));
    if (reach > 1 || y < top || y > 6 * Math.sqrt(1 - reach ** 2)) return undefined;
    return [GILT[reach > 0.75 ? 2 : 1], (reach > 0.75 ? 0.6 : 0.3) * (y < top * 0.7 ? 0.5 : 1)];
  });
  const ring = groundField(60, (distance) =>
    age < 0.55 ? rampAt(GILT, Math.abs(distance - 0.3 - age * 1.15) / 0.08) : undefined,
  );
  const stars = cycle(6, (turn) =>
    shifted(
      star(2 + 4 * wave(age / 2), GILT),
      16 * wave(turn + age),
      6 * wave(turn + age + 0.25) - age * (36 + turn * 30),
    ),
  );
  return stack(60, 150, [ring, shaft, ...stars]);
});

const EXCLAMATION = outlined(
  paintLetters(".wwyy. wwyyyo wyyyyo wyyyyo .yyyo. .yyyo. .yyyo. ..yo.. ...... ...... .wyyo. .yyyo. .yooo.", INKS),
);

/** Bobs above the origin. */
export const questMark = lasting(900, 6, (phase) => shifted(EXCLAMATION, 0, -10 + 1.6 * wave(phase)));

export const objectiveArrow = still(
  outlined(
    paintField(16, 15, (x, y) => {
      const inside = Math.min((8 - x) * 0.47 - Math.abs(y), x + 4 + Math.abs(y) * 0.6);
      return inside < 0 ? undefined : inside < 1 ? INKS.w : y > 0 ? INKS.o : INKS.y;
    }),
  ),
);

const BEACON: Ramp = [0xffffff, 0x90ecff, 0x2c98e0];
const PIN = outlined(
  paintField(9, 13, (x, y) => {
    const reach = y < -2 ? Math.hypot(x, y + 2) / 4.6 : Math.abs(x) / (4.6 - (y + 2) * 0.5);
    return reach > 1 ? undefined : Math.hypot(x, y + 2) < 1.8 ? BEACON[0] : BEACON[x > 1 ? 2 : 1];
  }),
);

export const ping = lasting(800, 8, (phase) => {
  const ripple = groundField(44, (distance) =>
    rampAt(BEACON, Math.abs(distance - 0.15 - phase * 0.8) / (0.14 - phase * 0.08)),
  );
  return stack(44, 48, [ripple, shifted(PIN, 0, -9 - 5 * wave(phase / 2))]);
});

const PADLOCK = outlined(
  paintLetters(
    `...sssss... ..ss...ss.. ..s.....s.. ..s.....s.. wwwyyyyyyyo wyyyyyyyyoo
     wyyykkkyyoo yyyykkkyyoo yyyyykyyyoo yyyyykyyyoo .ooooooooo.`,
    INKS,
  ),
);

/** Takes the place of the `portal` effect while its gate is shut. */
export const gateSeal = lasting(1400, 8, (phase) => {
  const seal = groundField(48, (distance, turns) => {
    if (distance > 1) return undefined;
    if (distance > 0.88) return distance > 0.95 ? INKS.d : INKS.r;
    if (distance > 0.62 && distance < 0.78 && wave(turns * 10 + phase) > 0) return INKS.y;
    return Math.abs(distance - 0.48) < 0.04 ? INKS.r : [INKS.d, 0.55];
  });
  return stack(48, 48, [seal, shifted(PADLOCK, 0, -9 + 1.5 * wave(phase))]);
});
