import { expect, test } from "vitest";
import { toOuter } from "../baker/space.ts";
import { LOOKS } from "./looks.ts";
import { gaitToward } from "./stride.ts";

const walkers = Object.entries(LOOKS).filter(([name]) => name !== "wisp" && name !== "ghost");

/** How far forward each ellipsoid that rests exactly on the ground is, by its place in the model. */
function plantedFeet(model) {
  const feet = new Map();
  model.forEach(({ geometry, placement }, index) => {
    if (geometry.kind !== "ellipsoid") return;
    const [x, , z] = toOuter(placement, geometry.centre);
    if (Math.abs(z - geometry.radii[2] * placement.scale) < 1e-6) feet.set(index, x);
  });
  return feet;
}

test.each(walkers)("a planted foot of %s stays on its spot of the map, going east or south", (_, { model, clips }) => {
  for (const [yaw, squash] of [
    [0, 1],
    [90, Math.sin((35 * Math.PI) / 180)],
  ]) {
    for (const clip of [clips.walk, clips.run ?? clips.walk]) {
      const { poses, stridePixels } = gaitToward(clip, yaw);
      const frames = poses.map((pose) => plantedFeet(model(pose, yaw)));
      const slips = frames.flatMap((feet, index) => {
        const next = frames[(index + 1) % frames.length];
        return [...feet]
          .filter(([foot]) => next.has(foot))
          .map(([foot, x]) => (next.get(foot) - x) * squash + stridePixels / poses.length);
      });
      expect(slips.length).toBeGreaterThan(1);
      expect(Math.max(...slips.map(Math.abs))).toBeLessThan(0.01);
    }
  }
});
