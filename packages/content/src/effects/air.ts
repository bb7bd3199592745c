import { paintField, paintLetters } from "../baker/flat.ts";
import { render } from "../baker/render.ts";
import { finish, sphere } from "../baker/shapes.ts";
import { cycle, wave } from "../creatures/look.ts";
import { burst, groundField, still, TURN } from "./effect.ts";

export const shadow = still(
  groundField(32, (distance) => (distance < 1 ? [0x1c1838, distance < 0.75 ? 0.3 : 0.18] : undefined)),
);

export const dust = burst(380, 5, (age) => {
  const puffs = cycle(3, (order) =>
    sphere(
      [(order * 3 - 1) * (2 + age * 5), 0, 1.5 + age * 4 + 2 * wave(order * 0.75)],
      2 + 1.4 * wave(age * 0.8),
      0xeadcbc,
    ),
  );
  return render(finish(puffs, { outlined: false, bright: true }), { opacity: 0.9 - age * 0.5 });
});

export const snowflake = still(
  ...["w", "ww wb", ".b. bwb .b.", "b.b .w. b.b", "..w.. .bwb. ww.ww .bwb. ..w.."].map((drawing) =>
    paintLetters(drawing, { w: 0xffffff, b: 0xd0e0f8 }),
  ),
);

const FOG_STEPS = 6;

export const fog = still(
  paintField(128, 56, (x, y) => {
    const turns = Math.atan2(y, x / 2.3) / TURN;
    const density = 1 - Math.hypot(x / 64, y / 28) / (0.84 + 0.09 * wave(turns * 3) + 0.06 * wave(turns * 7 + 0.3));
    return [0xd8e4fc, (0.2 * Math.ceil(density * FOG_STEPS)) / FOG_STEPS];
  }),
);
