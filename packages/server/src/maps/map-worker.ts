import type { PlayableMap } from "@surefoot/maps";
import { prepareNavigation } from "@surefoot/nav";
import { takeChecked } from "./last-checked.ts";
import { type MapLocation, sourceOf } from "./map-location.ts";
import { answering, type Problem } from "./problem.ts";
import { buildSceneFiles } from "./scene-files.ts";
import type { SceneFiles } from "./scene-routes.ts";
import { openPlayableMap } from "./survey.ts";

export { exportMap } from "../publishing/export-task.ts";
export { checkImage, checkMap, hashesIn } from "../publishing/upload-tasks.ts";
export { surveyFamily } from "./survey.ts";

interface PrepareRequest {
  location: MapLocation;
  shippedFolder: string;
  /** A buffer that nobody uses any more, for the navigation tables if they fit. */
  spare: SharedArrayBuffer | undefined;
  /** Those of the version that this one replaces. */
  earlier: SceneFiles["pieces"] | undefined;
}

interface PreparedMap {
  playable: PlayableMap;
  navigation: SharedArrayBuffer;
  usedSpare: boolean;
  scene: SceneFiles;
}

export function prepareMap({
  location,
  shippedFolder,
  spare,
  earlier,
}: PrepareRequest): Promise<PreparedMap | Problem> {
  return answering(location.file, async () => {
    const source = sourceOf(location);
    const checked = "digest" in location ? takeChecked(location.digest) : undefined;
    const { document, playable } = checked ?? (await openPlayableMap(location.file, source));
    const scene = await buildSceneFiles(document, playable, source, shippedFolder, earlier);
    const navigation = prepareNavigation(playable.grid, spare);
    return { playable, navigation, usedSpare: navigation === spare, scene };
  });
}
