import { readMap } from "@surefoot/maps";
import { assetHashOf, type EditableMap, PUBLISHING_URLS } from "@surefoot/protocol";
import { browserSource } from "../files/browser-source.ts";
import { gatherProject, type Project } from "../project.ts";
import { isRefusal, request, requestBytes, requestJson } from "./requests.ts";

/** The game's own tilesets and their images. */
export const shippedSource = browserSource((path) => requestBytes(PUBLISHING_URLS.shipped(path)));

export function listServedMaps(): Promise<EditableMap[]> {
  return requestJson(PUBLISHING_URLS.maps);
}

/** The live map, or an earlier version of it. Only the live one may be replaced without a question. */
export async function fetchProject(id: string, version?: number): Promise<Project> {
  const response = await request(version ? PUBLISHING_URLS.version(id, version) : PUBLISHING_URLS.map(id));
  const main = "map.tmj";
  const files = new Map<string, Promise<Uint8Array>>([
    [main, Promise.resolve(new Uint8Array(await response.arrayBuffer()))],
  ]);
  const source = browserSource((path) => {
    const hash = assetHashOf(path);
    if (!files.has(path)) files.set(path, hash ? requestBytes(PUBLISHING_URLS.asset(hash)) : shippedSource.read(path));
    return files.get(path);
  });
  const project = await gatherProject(id, (await readMap(main, source)).document, source);
  // An image that the server does not have is the map's own fault. One that was lost on the way must not be left out.
  for (const fetched of await Promise.allSettled(files.values())) {
    if (fetched.status === "rejected" && !isRefusal(fetched.reason, "not-found")) throw fetched.reason;
  }
  return { ...project, etag: version ? undefined : (response.headers.get("etag") ?? undefined) };
}
