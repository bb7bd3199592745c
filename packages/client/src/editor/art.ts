import { signal } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";
import { artUrl } from "../art.ts";
import { fetchJson } from "../link/fetch-json.ts";

/** Without the game's cursors: drawing needs an exact one. */
export const art = signal<ArtManifest | undefined>(undefined);

export async function loadEditorArt(): Promise<void> {
  art.value = await fetchJson<ArtManifest>(artUrl("manifest.json"));
}
