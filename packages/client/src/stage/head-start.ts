import { grown, needsOf } from "@surefoot/maps";
import type { ArtManifest } from "@surefoot/protocol";
import { PIXELS_PER_PACE, SCREEN_PACES } from "@surefoot/world";
import { artUrl } from "../art.ts";
import type { Visit } from "../visit.ts";

/** Puts in the browser's cache what the first frame needs, while the link would otherwise wait for Phaser to start. */
export function fetchAhead(art: ArtManifest, { map, hero: { actor } }: Visit): void {
  const { manifest, projection, url } = map;
  const around = grown({ ...actor.feet, width: 0, height: 0 }, (SCREEN_PACES.width * PIXELS_PER_PACE) / 2);
  const pieces = manifest.layers.flatMap((layer) => {
    if (layer.kind === "text") return [];
    const needs = needsOf({ ...manifest, projection, dataOf: () => undefined }, layer, around);
    return [...needs.pages.map((page) => manifest.pages[page]), ...needs.pieces];
  });
  const sheets = [art.effects, art.looks[actor.nature.look]].flatMap(({ image, sheet }) => [image, sheet]);
  for (const address of new Set([...sheets.map(artUrl), ...pieces.map((piece) => new URL(piece, url).href)])) {
    // Whatever fails here is asked for again when it is drawn.
    fetch(address)
      .then((response) => response.blob())
      .catch(() => {});
  }
}
