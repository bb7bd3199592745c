import type { SpeciesCard } from "./joining.ts";

/*
 * The HTTP API that publishes maps. URLs are relative to the game's page, and those under `api/admin` need the token.
 *
 * A map that crosses it names its images by file name alone, folders aside: either one that is shipped, or the SHA-256
 * of a stored one in hexadecimal, with any extension. A shipped tileset may be named in the same way, or embedded.
 */

const MEGABYTE = 1024 * 1024;

export const UPLOAD_LIMITS = {
  mapBytes: 64 * MEGABYTE,
  imageBytes: 64 * MEGABYTE,
  /** All the stored images that one map names. */
  mapImageBytes: 256 * MEGABYTE,
  idLength: 200,
} as const;

const mapUrl = (id: string): string => `api/admin/maps/${encodeURIComponent(id)}`;

export const PUBLISHING_URLS = {
  /** GET: `EditableMap[]`. */
  maps: "api/admin/maps",
  /**
   * GET: the map, whatever its format, as a `.tmj` with its tilesets embedded, and its `ETag`.
   * PUT: publishes the `.tmj` in the body and answers `Published`. Replacing a map needs `If-Match`.
   * DELETE, with `If-Match`: withdraws what is published, so that a file with the same id is served again.
   */
  map: mapUrl,
  /** GET: `MapVersion[]`, the newest first. */
  versions: (id: string): string => `${mapUrl(id)}/versions`,
  /** GET: that version, in the same form as the map. */
  version: (id: string, number: number): string => `${mapUrl(id)}/versions/${number}`,
  /** POST, with `If-Match` as for a PUT: publishes that version again under a new number, and answers `Published`. */
  rollBack: (id: string, number: number): string => `${mapUrl(id)}/versions/${number}/roll-back`,
  /** PUT: stores the image in the body. GET and HEAD: the image, or 404. */
  asset: (hash: string): string => `api/admin/assets/${hash}`,
  /** GET, with no token: `EditorGuide`. */
  guide: "api/editor-guide",
  /** GET, with no token: the file names of the shipped tilesets. */
  tilesets: "api/tilesets",
  /** GET, with no token: a shipped tileset or image. */
  shipped: (name: string): string => `api/tilesets/${encodeURIComponent(name)}`,
} as const;

/** The hash of the stored image that a path in a map stands for, if it stands for one. */
export function assetHashOf(path: string): string | undefined {
  return /(?:^|\/)([\da-f]{64})(?:\.\w+)?$/i.exec(path)?.[1].toLowerCase();
}

export interface EditableMap {
  id: string;
  name: string;
  width: number;
  height: number;
  origin: "shipped" | "folder" | "published";
  /** For `If-Match`, quotes included. */
  etag: string;
  /** The names of its spawns and portals, at which a portal can arrive. */
  arrivals: string[];
}

/** What a map's animals and portals can name. Of the maps, it has those that the title screen lists. */
export interface EditorGuide {
  species: Record<string, SpeciesCard>;
  maps: Pick<EditableMap, "id" | "name" | "arrivals">[];
}

export interface MapVersion {
  /** From 1, and never used again for this id. */
  number: number;
  /** As ISO 8601. */
  publishedAt: string;
  name: string;
  width: number;
  height: number;
  isLive: boolean;
}

export interface Published {
  id: string;
  version: number;
  etag: string;
  warnings: string[];
}

export const PUBLISHING_STATUS = {
  "bad-id": 400,
  "not-found": 404,
  /** Withdrawing this map would leave new heroes nowhere to start. */
  "start-map": 409,
  /** `If-Match` names another version than the live one. */
  changed: 412,
  "too-large": 413,
  "invalid-map": 422,
  "invalid-image": 422,
  /** The id is taken, and there is no `If-Match`. */
  exists: 428,
} as const;

/** The body of a refusal. With `changed` and `exists`, the `ETag` header is the live map's. */
export interface PublishingError {
  error: keyof typeof PUBLISHING_STATUS;
  /** For people, in English. */
  message: string;
}
