import type { LookAnimation, LookSheet } from "@surefoot/protocol";
import { packAtlas } from "../baker/atlas.ts";
import type { Picture, Sprite } from "../baker/picture.ts";
import { render } from "../baker/render.ts";
import type { Look } from "./look.ts";
import { gaitToward } from "./stride.ts";

export interface BakedLook {
  atlas: Picture;
  sheet: LookSheet;
  portrait: Sprite;
  heightPixels: number;
}

/** The model's ground is foreshortened and the map's is not, so diagonals turn further to point along their way. */
const YAWS = [0, 48, 90, 132, 180, 228, 270, 312];
const PORTRAIT_YAW = 105;
const OUTLINE_DEPTH = 3.4;

export function bakeLook({ model, clips, opacity }: Look): BakedLook {
  const draw = (pose: object, yaw: number): Sprite =>
    render(model(pose, yaw), { yaw, opacity, outlineDepth: OUTLINE_DEPTH });
  const sprites: Sprite[] = [];
  const animations: Record<string, LookAnimation> = {};
  for (const yaw of YAWS) {
    const baked = new Map<object, number>();
    for (const [name, clip] of Object.entries(clips)) {
      const { poses, stridePixels, ...timing } = gaitToward(clip, yaw);
      for (const pose of poses) if (!baked.has(pose)) baked.set(pose, sprites.push(draw(pose, yaw)) - 1);
      animations[name] ??= { ...timing, directions: [], ...(stridePixels && { stridePixels: [] }) };
      animations[name].directions.push(poses.map((pose) => baked.get(pose) as number));
      if (stridePixels) animations[name].stridePixels?.push(stridePixels);
    }
  }
  const { picture, frames } = packAtlas(sprites);
  return {
    atlas: picture,
    sheet: { frames, animations: animations as LookSheet["animations"] },
    heightPixels: draw({}, 0).originY,
    portrait: draw({}, PORTRAIT_YAW),
  };
}
