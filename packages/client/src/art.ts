import type { ArtManifest } from "@surefoot/protocol";
import { fetchJson } from "./link/fetch-json.ts";

export function artUrl(file: string): string {
  return new URL(`art/${file}`, location.href).href;
}

/** Also gives the style sheets their cursors, as `--cursor-walk` and so on. */
export async function loadArt(): Promise<ArtManifest> {
  const art = await fetchJson<ArtManifest>(artUrl("manifest.json"));
  for (const [name, { file, file2x, hotspot }] of Object.entries(art.cursors)) {
    const pictures = `image-set(url("${artUrl(file)}") 1x, url("${artUrl(file2x)}") 2x)`;
    document.documentElement.style.setProperty(`--cursor-${name}`, `${pictures} ${hotspot.x} ${hotspot.y}, auto`);
  }
  return art;
}
