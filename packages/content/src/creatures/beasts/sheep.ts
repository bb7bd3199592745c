import { capsule, ellipsoid, finish, speck, sphere } from "../../baker/shapes.ts";
import { bothSides } from "../limbs.ts";
import { BUTT } from "./assaults.ts";
import { beastLook } from "./beast-look.ts";
import { ears, eyes } from "./features.ts";
import { amble, gallop } from "./gaits.ts";

const WOOL = 0xf6efdc;
const FACE = 0xd4b8a4;
const SHANK = 0x75585c;
const HOOF = { radii: [1.4, 1.2, 1], paint: 0x33262e } as const;
const CURLS = 44;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** Curls spread evenly over the body, the way seeds are on a sunflower. */
const fleece = Array.from({ length: CURLS }, (_, index) => {
  const along = 1 - (2 * index + 1) / CURLS;
  const out = Math.sqrt(1 - along * along);
  const turn = index * GOLDEN_ANGLE;
  return sphere(
    [along * 8, out * Math.cos(turn) * 5.9, out * Math.sin(turn) * 5.4 + 0.8],
    2.3 + (index % 3) * 0.3,
    WOOL,
  );
});

export const sheep = beastLook(
  {
    height: 12.5,
    girth: 6.5,
    trunk: finish([ellipsoid([0, 0, 0.5], [9, 6, 5.5], WOOL), ...fleece], { soft: false }),
    forelegs: { root: [5, 3, -3], radii: [1.8, 1.3, 1.1], paint: SHANK, foot: HOOF },
    hindLegs: { root: [-5.5, 3, -3], radii: [2.2, 1.4, 1.1], paint: SHANK, foot: HOOF },
    neck: { root: [6, 0, 1], length: 7, rise: 38, radii: [4.8, 3.4], paint: WOOL },
    head: (pose) => [
      ...finish([capsule([1, 0, 0], [4.6, 0, -1.5], 3.6, 2.2, FACE)], { bright: true }),
      speck([6.6, 0, -0.8], 0x4c3038, 2, 1),
      ...eyes(pose, [3.6, 2.3, 0.9]),
      ...ears(pose, { root: [-0.6, 3.2, 1.4], radii: [1.3, 1.2, 2.4], splay: 95, outer: 0x8c6c68, inner: 0xd8949c }),
      sphere([0.8, 0, 3.6], 2.1, WOOL),
      ...bothSides((side) => sphere([-0.6, 1.5 * side, 2.9], 2.2, WOOL)),
    ],
    tail: { root: [-10, 0, 2], shapes: [capsule([0, 0, 0], [-2, 0, -1.6], 1.8, 2, WOOL)] },
  },
  { walk: amble(15), run: gallop(38), assault: BUTT, grazing: { neck: -72, nod: -32, pitch: -8, lift: -0.06 } },
);
