import type { LookSheet } from "@surefoot/protocol";
import { packAtlas } from "../baker/atlas.ts";
import type { Picture, Sprite } from "../baker/picture.ts";
import { render } from "../baker/render.ts";
import type { Look } from "./look.ts";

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
  const poses = [...new Set(Object.values(clips).flatMap((clip) => clip.poses))];
  const draw = (pose: object, yaw: number): Sprite =>
    render(model(pose, yaw), { yaw, opacity, outlineDepth: OUTLINE_DEPTH });
  const { picture, frames } = packAtlas(YAWS.flatMap((yaw) => poses.map((pose) => draw(pose, yaw))));
  const animations = Object.entries(clips).map(([name, { poses: sequence, ...timing }]) => {
    const directions = YAWS.map((_, direction) =>
      sequence.map((pose) => direction * poses.length + poses.indexOf(pose)),
    );
    return [name, { ...timing, directions }];
  });
  return {
    atlas: picture,
    sheet: { frames, animations: Object.fromEntries(animations) },
    heightPixels: draw({}, 0).originY,
    portrait: draw({}, PORTRAIT_YAW),
  };
}
