import { once } from "node:events";
import { cp, mkdtemp, readdir, rm } from "node:fs/promises";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { UPLOAD_LIMITS } from "@surefoot/protocol";
import { afterAll, beforeAll, expect, test } from "vitest";
import { ADMIN_TOKEN, startGame } from "../testing/game.ts";
import { postJoin } from "../testing/player.ts";
import { fieldWith, plainImage, publisherAt } from "./testing/publisher.ts";

const examples = join(import.meta.dirname, "../../../../docs/examples");
let folder: string;
let game;
let api: ReturnType<typeof publisherAt>;

beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "surefoot-maps-"));
  await cp(examples, folder, { recursive: true });
  game = await startGame("--maps", folder);
  api = publisherAt(game.url);
});
afterAll(async () => {
  await game.stop();
  await rm(folder, { recursive: true });
});

const refusal = async (response: Response) => [response.status, (await response.json()).message];
const sceneOf = async (map: string) => (await (await postJoin(game.url, { map })).json()).map.sceneUrl;

test("a new id needs nothing more, and replacing needs the live version's tag", async () => {
  const first = await api.put("新 field", fieldWith());
  const etag = first.headers.get("etag")!;
  expect([first.status, await first.json()]).toEqual([201, { id: "新 field", version: 1, etag, warnings: [] }]);
  expect(await (await fetch(`${game.url}api/maps`)).json()).toContainEqual(expect.objectContaining({ id: "新 field" }));

  const blind = await api.put("新 field", fieldWith());
  expect([blind.status, blind.headers.get("etag")]).toEqual([428, etag]);
  expect((await api.put("新 field", fieldWith({ name: "Second" }), `W/${etag}`)).status).toBe(200);
  expect((await api.put("新 field", fieldWith({ name: "Stale" }), etag)).status).toBe(412);
  expect((await api.listing("新 field")).name).toBe("Second");
  const others = [api.put("valley", fieldWith()), api.put("yard", fieldWith()), api.put("none", fieldWith(), "*")];
  expect((await Promise.all(others)).map(({ status }) => status)).toEqual([428, 428, 412]);
  expect((await api.put("a%2Fb", fieldWith())).status).toBe(400);
});

test("earlier versions are listed, fetched and rolled back to, and withdrawing shows the file again", async () => {
  const file = await api.listing("ford");
  await api.replace("ford", fieldWith({ name: "One" }));
  const { etag } = await api.replace("ford", fieldWith({ name: "Two" }));
  expect((await api.json("maps/ford/versions/1")).properties[0].value).toBe("One");
  expect((await api.call("POST", "maps/ford/versions/1/roll-back")).status).toBe(428);
  expect((await api.call("POST", "maps/ford/versions/7/roll-back", undefined, etag)).status).toBe(404);
  const back = await (await api.call("POST", "maps/ford/versions/1/roll-back", undefined, etag)).json();
  expect(await api.json("maps/ford/versions")).toMatchObject([
    { number: 3, name: "One", isLive: true },
    { number: 2, name: "Two", isLive: false },
    { number: 1, name: "One", isLive: false },
  ]);
  expect((await api.call("DELETE", "maps/ford", undefined, etag)).status).toBe(412);
  expect((await api.call("DELETE", "maps/ford", undefined, back.etag)).status).toBe(204);
  expect(await api.listing("ford")).toEqual(file);
  expect((await api.json("maps/ford/versions")).map(({ isLive }) => isLive)).toEqual([false, false, false]);
  expect(await readdir(folder)).toEqual(await readdir(examples));
});

// A scene is named by its content, so an equal name means equal art, obstacles and portals.
test.each(["teahouse", "farm", "isle", "hedges", "pond"])(
  "%s, fetched and published under another id, is the same map",
  async (id) => {
    const response = await api.call("GET", `maps/${id}`);
    expect(response.headers.get("etag")).toBe((await api.listing(id)).etag);
    await api.replace(`copy-${id}`, await response.text());
    expect(await sceneOf(`copy-${id}`)).toBe(await sceneOf(id));
  },
);

test("a map saved by Tiled may name shipped tilesets wherever its author keeps them", async () => {
  expect(await (await fetch(`${game.url}api/tilesets`)).json()).toContain("valley-trees.tsj");
  const tilesets = [{ firstgid: 1, source: "..\\surefoot\\dist/worlds/valley-trees.tsj" }];
  await api.replace("woods", `\uFEFF${fieldWith({ tilesets })}`);
  const [{ image }] = (await api.json("maps/woods")).tilesets;
  expect((await fetch(`${game.url}api/tilesets/${image}`)).headers.get("content-type")).toBe("image/png");
  expect((await fetch(`${game.url}api/tilesets/..%2Fpackage.json`)).status).toBe(404);
});

test("an image is stored under its own hash alone, and only then can a map name it", async () => {
  const { bytes, hash } = plainImage(1, 2, 3);
  const map = fieldWith({ image: `art/${hash}.png` });
  expect(await refusal(await api.put("painted", map))).toEqual([422, expect.stringContaining(hash)]);
  expect(await refusal(await api.call("PUT", `assets/${"0".repeat(64)}`, bytes))).toEqual([
    422,
    `the image: its SHA-256 is ${hash}, which must be its name`,
  ]);
  expect((await api.call("HEAD", `assets/${hash}`)).status).toBe(404);
  expect((await api.call("PUT", `assets/${hash}`, bytes)).status).toBe(201);
  expect([...(await (await api.call("GET", `assets/${hash}`)).bytes())]).toEqual([...bytes]);
  expect((await api.replace("painted", map)).warnings).toEqual([]);
});

test("an invalid upload is refused with its cause, and leaves the live map as it was", async () => {
  const before = await api.listing("yard");
  for (const [body, cause] of [
    ["", "yard.tmj, line 1: the file is empty"],
    [fieldWith().slice(0, 500), "not valid JSON"],
    [fieldWith({ isWall: () => true }), "every cell is blocked"],
    [fieldWith({ orientation: "hexagonal" }), "hexagonal"],
    [fieldWith({ width: 2049, height: 1 }), "the limit is 2048×2048"],
    [fieldWith({ image: join(folder, "pond.png") }), "no shipped file has that name"],
    [fieldWith({ image: "pond.png" }), "no shipped file has that name"],
    [
      fieldWith({ image: "art/garden.png" }).replace('"image":', '"imagewidth":64,"imageheight":16,"image":'),
      'image "art/garden.png": it is 64×16 pixels, but the shipped image of that name is',
    ],
    [fieldWith({ tilesets: [{ firstgid: 1, source: "../package.json" }] }), "no shipped file has that name"],
  ]) {
    expect(await refusal(await api.put("yard", body, before.etag))).toEqual([422, expect.stringContaining(cause)]);
  }
  expect([await api.listing("yard"), await api.json("maps/yard/versions")]).toEqual([before, []]);
});

test.each([
  ["maps/huge", ADMIN_TOKEN, UPLOAD_LIMITS.mapBytes + 1, 413],
  [`assets/${"0".repeat(64)}`, ADMIN_TOKEN, UPLOAD_LIMITS.imageBytes + 1, 413],
  ["maps/huge", "wrong", 1000, 401],
])("%s with the token %s and %d bytes is answered %d before the body is sent", async (path, token, bytes, status) => {
  const headers = { authorization: `Bearer ${token}`, "content-length": bytes };
  const upload = request(`${game.url}api/admin/${path}`, { method: "PUT", headers });
  upload.flushHeaders();
  const [response] = await once(upload, "response");
  upload.destroy();
  expect(response.statusCode).toBe(status);
});

test("a body of unstated length is refused once it passes the limit", async () => {
  const body = new Blob([new Uint8Array(UPLOAD_LIMITS.mapBytes + 1)]).stream();
  expect(await refusal(await api.put("huge", body))).toEqual([413, "The limit for a map is 64 MB."]);
});
