export { decodeMeasured, greyWithAlphaToRgba, isGreyWithAlpha } from "./decode-image.ts";
export type * from "./document.ts";
export { neighbourMask } from "./dressing/autotile.ts";
export { familyOf, isGridFile, isImageFile, isShadowMap, isTiledFile } from "./formats/companion-files.ts";
export { parseJson } from "./formats/json.ts";
export { readMap } from "./formats/read-map.ts";
export { isMovingAiMap } from "./formats/text/moving-ai.ts";
export { parseScenario } from "./formats/text/scenario.ts";
export { moveFileReferences } from "./formats/tiled/file-references.ts";
export { readTileset } from "./formats/tiled/read-tiled.ts";
export { kindOfJson, NotAMapError, parseTiledFile } from "./formats/tiled/tiled-file.ts";
export { writeTmj } from "./formats/tiled/write-tmj.ts";
export { allLayers, isObstacleLayer, objectLayersOf, tileLayersOf } from "./layers.ts";
export { LIMITS, megabytes } from "./limits.ts";
export { describeProblem, locating, MapError } from "./map-error.ts";
export type * from "./map-source.ts";
export { measureImage } from "./measure-image.ts";
export { type OpenedMap, openMap } from "./open-map.ts";
export { extensionOf, fileNameOf, folderOf, resolvePath, withoutExtension } from "./paths.ts";
export { derivePlayable } from "./playable/derive-playable.ts";
export type * from "./playable/playable-map.ts";
export { arrivalsOf, portalProblem } from "./playable/portals.ts";
export { encodePng } from "./png.ts";
export { createProjection, type Layout, type Projection } from "./projection.ts";
export { textProperty } from "./properties.ts";
export { buildScene } from "./scene/build-scene.ts";
export {
  type Box,
  contains,
  grown,
  type Matrix,
  moved,
  overlaps,
  transformedBounds,
  untransform,
} from "./scene/geometry.ts";
export { ImageShelf } from "./scene/image-shelf.ts";
export type * from "./scene/manifest.ts";
export type { ScenePicture } from "./scene/picture.ts";
export { forEachPlacement, needsOf, type SceneContent } from "./scene/placements.ts";
export { GID_MASK } from "./tiles.ts";
