import { hash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encodePng } from "@surefoot/maps";
import type { ArtManifest, SheetFiles } from "@surefoot/protocol";
import { enlarge, type Picture } from "./baker/picture.ts";
import { bakeLook } from "./creatures/bake-look.ts";
import { LOOKS } from "./creatures/looks.ts";
import { bakeEffects } from "./effects/bake-effects.ts";
import { CURSORS } from "./interface/cursors.ts";
import { FAVICON, ICONS } from "./interface/icons.ts";

/** CSS pixels for one pixel of a cursor, to match the world at its usual zoom. */
const CURSOR_ZOOM = 2;

/** Writes every creature, effect, cursor and icon into `folder`, with the `manifest.json` that names them. */
export async function bakeArt(folder: string): Promise<ArtManifest> {
  const files = new Map<string, Uint8Array | string>();
  const keep = (name: string, extension: string, content: Uint8Array | string): string => {
    const file = `${name}.${hash("sha256", content).slice(0, 10)}.${extension}`;
    files.set(file, content);
    return file;
  };
  const keepPicture = (name: string, picture: Picture): string => keep(name, "png", encodePng(picture, 9));
  const keepSheet = (name: string, { atlas, sheet }: { atlas: Picture; sheet: object }): SheetFiles => ({
    image: keepPicture(name, atlas),
    sheet: keep(name, "json", JSON.stringify(sheet)),
  });

  const manifest: ArtManifest = {
    looks: mapValues(LOOKS, (look, name) => {
      const baked = bakeLook(look);
      const portrait = keepPicture(`${name}-portrait`, baked.portrait);
      return { ...keepSheet(name, baked), portrait, heightPixels: baked.heightPixels, shadow: look.shadow };
    }),
    effects: keepSheet("effects", bakeEffects()),
    cursors: mapValues(CURSORS, (cursor, name) => ({
      file: keepPicture(`cursor-${name}`, enlarge(cursor, CURSOR_ZOOM)),
      file2x: keepPicture(`cursor-${name}-2x`, enlarge(cursor, 2 * CURSOR_ZOOM)),
      hotspot: { x: cursor.originX * CURSOR_ZOOM, y: cursor.originY * CURSOR_ZOOM },
    })),
    icons: mapValues(ICONS, (icon, name) => keepPicture(`icon-${name}`, icon)),
    favicon: keepPicture("favicon", FAVICON),
  };

  files.set("manifest.json", JSON.stringify(manifest));
  await mkdir(folder, { recursive: true });
  await Promise.all(Array.from(files, ([file, content]) => writeFile(join(folder, file), content)));
  return manifest;
}

function mapValues<Key extends string, From, To>(
  record: Record<Key, From>,
  convert: (value: From, key: string) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, convert(value, key)]);
  return Object.fromEntries(entries);
}
