import { extensionOf, withoutExtension } from "../paths.ts";

const IMAGE_EXTENSIONS = ["png", "jpg", "jpeg", "bmp", "gif", "tif", "tiff"];
const TILED_EXTENSIONS = ["tmx", "tmj", "json"];

export function isImageFile(path: string): boolean {
  return IMAGE_EXTENSIONS.includes(extensionOf(path));
}

export function isTiledFile(path: string): boolean {
  return TILED_EXTENSIONS.includes(extensionOf(path));
}

export function isGridFile(path: string): boolean {
  return ["map", "maze"].includes(extensionOf(path));
}

export function isShadowMap(path: string): boolean {
  return isImageFile(path) && extensionOf(withoutExtension(path)) === "shadow";
}

/** What the files of one map have in common: `Garden.JPG`, `garden.shadow.png` and `garden.json` share `garden`. */
export function familyOf(path: string): string {
  return withoutExtension(isShadowMap(path) ? withoutExtension(path) : path)
    .normalize()
    .toLowerCase();
}
