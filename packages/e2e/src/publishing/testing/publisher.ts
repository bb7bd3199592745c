import { hash } from "node:crypto";
import { encodePng } from "@surefoot/maps";
import { ADMIN_TOKEN } from "../../testing/game.ts";

/** Calls a server's publishing API with the token. */
export function publisherAt(url: string) {
  const call = (method: string, path: string, body?, ifMatch?: string) =>
    fetch(`${url}api/admin/${path}`, {
      method,
      body,
      duplex: "half",
      headers: { authorization: `Bearer ${ADMIN_TOKEN}`, ...(ifMatch && { "if-match": ifMatch }) },
    });
  const json = async (path: string) => (await call("GET", path)).json();
  const listing = async (id: string) => (await json("maps")).find((map) => map.id === id);
  const put = (id: string, body, ifMatch?: string) => call("PUT", `maps/${id}`, body, ifMatch);
  return {
    call,
    json,
    listing,
    put,
    /** Publishes over whatever is there. */
    async replace(id: string, body) {
      const response = await put(id, body, (await listing(id))?.etag);
      if (!response.ok) throw new Error(await response.text());
      return response.json();
    },
  };
}

export function plainImage(...color: [red: number, green: number, blue: number]) {
  const data = Uint8Array.from({ length: 16 * 16 * 4 }, (_, index) => color[index % 4] ?? 255);
  const bytes = encodePng({ width: 16, height: 16, data });
  return { bytes, hash: hash("sha256", bytes) };
}

/** A map of 40×20 cells unless `fields` say otherwise, with a spawn at 2,5. With an image, that covers the ground. */
export function fieldWith({
  isWall = (_x, _y) => false,
  image = undefined,
  name = "Field",
  objects = [],
  ...fields
} = {}) {
  const { width = 40, height = 20 } = fields;
  const layer = (layerName, gidAt) => {
    const data = Array.from({ length: width * height }, (_, index) => gidAt(index % width, Math.floor(index / width)));
    return { type: "tilelayer", name: layerName, width, height, data };
  };
  const tile = { tilewidth: 16, tileheight: 16 };
  return JSON.stringify({
    type: "map",
    orientation: "orthogonal",
    width,
    height,
    ...tile,
    properties: [{ name: "name", type: "string", value: name }],
    tilesets: [{ firstgid: 1, name: "ground", ...tile, ...(image ? { image } : { tiles: [{ id: 0 }] }) }],
    layers: [
      ...(image ? [layer("ground", () => 1)] : []),
      layer("collision", (x, y) => Number(isWall(x, y))),
      { type: "objectgroup", name: "things", objects: [{ type: "spawn", x: 40, y: 88 }, ...objects] },
    ],
    ...fields,
  });
}
