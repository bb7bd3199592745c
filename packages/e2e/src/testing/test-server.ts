import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Settings, startServer } from "@surefoot/server";
import { ADMIN_TOKEN, dist } from "./game.ts";

/** A 40×20 Tiled map with no art: a wall down column 10 with a gap at the bottom, and objects on the given cells. */
export function yardWith(
  ...objects: [type: string, x: number, y: number, properties?: Record<string, unknown>, name?: string][]
) {
  const data = Array.from({ length: 800 }, (_, index) => Number(index % 40 === 10 && index < 40 * 15));
  const placed = objects.map(([type, x, y, properties = {}, name = ""], index) => ({
    id: index + 1,
    type,
    name,
    x: x * 16,
    y: y * 16,
    width: 16,
    height: 16,
    properties: Object.entries(properties).map(([key, value]) => ({ name: key, value })),
  }));
  const size = { width: 40, height: 20 };
  const layers = [
    { type: "tilelayer", name: "collision", ...size, data },
    { type: "objectgroup", name: "things", objects: placed },
  ];
  const tilesets = [
    { firstgid: 1, name: "wall", tilewidth: 16, tileheight: 16, tilecount: 1, columns: 0, tiles: [{ id: 0 }] },
  ];
  return JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    ...size,
    tilewidth: 16,
    tileheight: 16,
    layers,
    tilesets,
  });
}

/** Puts the files in a new temporary folder. */
export async function writeMaps(files: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-maps-"));
  for (const [name, text] of Object.entries(files)) await writeFile(join(folder, name), text);
  return folder;
}

/** Runs the server from its source inside the test's own process, where its workers can be reached. */
export async function serveMaps(files: Record<string, string>, settings: Partial<Settings> = {}) {
  const folder = await writeMaps(files);
  const server = await startServer({
    host: "127.0.0.1",
    port: 0,
    dataFolder: join(folder, ".data"),
    mapsFolder: folder,
    animals: 0,
    startMap: "yard",
    listed: undefined,
    maxPlayers: 1000,
    trustProxy: undefined,
    maxPrivateRooms: 8,
    adminToken: ADMIN_TOKEN,
    logLevel: "silent",
    publicFolder: join(dist, "public"),
    worldsFolder: join(dist, "worlds"),
    ...settings,
  });
  return {
    url: `http://127.0.0.1:${server.port}/`,
    folder,
    services: server.services,
    async stop() {
      await server.stop();
      await rm(folder, { recursive: true });
    },
  };
}
