import type { MapDocument, MapSource } from "@surefoot/maps";
import { textProperty } from "@surefoot/maps";
import { filesOf } from "@surefoot/maps/editing";
import { browserSource } from "./files/browser-source.ts";

/** A map with all that it needs, so that it outlives the files or the server that it came from. */
export interface Project {
  /** Names its files, and is the id that is offered for publishing. */
  name: string;
  document: MapDocument;
  /** Its images and masks, by the paths that the document gives them. */
  images: Map<string, Uint8Array>;
  /** The server's version of the map `name` that this one was made from or last published as. */
  etag?: string;
}

/** An image that cannot be read is left out: the map's reader has warned of it. */
export async function gatherProject(name: string, document: MapDocument, source: MapSource): Promise<Project> {
  const images = new Map<string, Uint8Array>();
  const gather = async (path: string): Promise<void> => void images.set(path, await source.read(path));
  await Promise.allSettled(filesOf(document).map(gather));
  return { name, document, images };
}

export function sourceOf({ images }: Project): MapSource {
  return browserSource((path) => images.get(path));
}

export function titleOf({ name, document }: Project): string {
  return textProperty(document, "name") ?? name;
}
