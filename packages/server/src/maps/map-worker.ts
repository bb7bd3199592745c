import { locating, type PlayableMap } from "@surefoot/maps";
import { prepareNavigation } from "@surefoot/nav";
import { folderSource } from "./map-files.ts";
import { buildSceneFiles } from "./scene-files.ts";
import type { SceneFiles } from "./scene-routes.ts";
import { openPlayableMap } from "./survey.ts";

export { surveyFamily } from "./survey.ts";

interface PrepareRequest {
  folder: string;
  file: string;
  shippedFolder: string;
  /** A buffer that nobody uses any more, for the navigation tables if they fit. */
  spare: SharedArrayBuffer | undefined;
}

type PreparedMap =
  { playable: PlayableMap; navigation: SharedArrayBuffer; usedSpare: boolean; scene: SceneFiles } | { problem: string };

/** A fault of the map is an answer, so that a rejection always means that the worker died. */
export async function prepareMap({ folder, file, shippedFolder, spare }: PrepareRequest): Promise<PreparedMap> {
  try {
    return await locating(file, undefined, async () => {
      const source = folderSource(folder);
      const { document, playable } = await openPlayableMap(file, source);
      const scene = await buildSceneFiles(document, playable, source, shippedFolder);
      const navigation = prepareNavigation(playable.grid, spare);
      return { playable, navigation, usedSpare: navigation === spare, scene };
    });
  } catch (error) {
    return { problem: (error as Error).message };
  }
}
