import { distance } from "@surefoot/nav";
import { expect, test } from "vitest";
import { isSolid } from "./actor.ts";
import { createMotion, endOf } from "./motion/motion.ts";
import { Random } from "./random.ts";
import { ELBOW_ROOM_PACES } from "./rules.ts";
import { mapOf, Sandbox } from "./testing/sandbox.ts";

const idsOf = (actors) => actors.map(({ id }) => id).sort();

test.each([
  ["orthogonal", 16, 16],
  ["isometric", 64, 32],
] as const)(
  "on an %s map, both indexes find whom a look at every actor finds",
  (orientation, tileWidth, tileHeight) => {
    const random = new Random(7);
    const box = new Sandbox(
      mapOf(600, 40, undefined, { layout: { orientation, width: 600, height: 40, tileWidth, tileHeight } }),
    );
    const { world } = box;
    // The two patches lie a whole period of the spots' squares apart.
    const apart = 512 * world.cells(ELBOW_ROOM_PACES);
    const spot = () => ({ x: random.between(0, 30) + (random.chance(0.5) ? apart : 0), y: random.between(0, 30) });
    const sheep = Array.from({ length: 150 }, () => box.dummy("sheep", 5, 5));
    let found = 0;
    for (let step = 0; step < 1500; step++) {
      const actor = random.pick(sheep);
      const points = [box.at(actor), spot(), spot(), spot()];
      world.move(actor, createMotion({ startMs: world.nowMs, points, speed: random.between(1, 40) }));
      world.advance(world.nowMs + random.below(60));

      const at = random.chance(0.5) ? spot() : endOf(random.pick(sheep).motion);
      const ending = sheep.filter(({ motion }) => distance(endOf(motion), at) < world.cells(ELBOW_ROOM_PACES));
      expect(idsOf(world.spots.endingAt(at, 1000, isSolid))).toEqual(idsOf(ending));
      expect(world.spots.isTaken(at)).toBe(ending.length > 0);
      const near = sheep.filter((other) => distance(box.at(other), at) <= 4);
      expect(idsOf(world.near(at, 4, isSolid))).toEqual(idsOf(near));
      found += Math.min(ending.length, near.length);
    }
    expect(found).toBeGreaterThan(100);
  },
);
