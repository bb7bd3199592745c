import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { bearing } from "../testing/admin.ts";
import { dist } from "../testing/game.ts";
import { postJoin } from "../testing/player.ts";
import { routesOf, statusOf } from "../testing/routes.ts";
import { postTables } from "../testing/table-player.ts";
import { serveMaps, yardWith } from "../testing/test-server.ts";

/** A route that is not named here has to ask for the token. */
const OPEN_TO_ALL = [
  "GET /healthz",
  "GET /admin/",
  "GET /editor/",
  "POST /api/password",
  "GET /api/maps",
  "GET /api/leaderboards",
  "GET /api/records",
  "GET /api/editor-guide",
  "GET /api/tilesets",
  "GET /api/tilesets/:name",
  "POST /api/join",
  "POST /api/tables",
  "GET /scenes/:name",
];

let server;
let routes;
let guarded;
let faults;
beforeAll(async () => {
  server = await serveMaps({ "yard.tmj": yardWith(["spawn", 2, 2]) }, { adminToken: undefined });
  faults = vi.spyOn(server.services.log, "error");
  routes = await routesOf(server.url);
  guarded = routes.filter((route) => !OPEN_TO_ALL.includes(route));
});
afterAll(async () => {
  expect(faults).not.toHaveBeenCalled();
  await server.stop();
});

const status = (route, headers?, body?) => statusOf(server.url, route, headers, body);

test("the token that the server made is its user's alone to read, and opens the metrics", async () => {
  const file = join(server.folder, ".data/admin-token");
  expect((await stat(file)).mode & 0o077).toBe(0);
  expect(await status("GET /metrics", bearing((await readFile(file, "utf8")).trim()))).toBe(200);
  for (const token of ["", "undefined", "wrong"]) expect(await status("GET /metrics", bearing(token))).toBe(401);
});

test("every route but the players' own asks for the token, however its path is spelt", async () => {
  expect(guarded).toEqual(expect.arrayContaining(["GET /metrics", "PUT /api/admin/maps/:id"]));
  for (const route of guarded) {
    const [method, path] = route.split(" ");
    for (const same of [
      path,
      path.toUpperCase(),
      `${path}/`,
      `${path}?token=`,
      `${path}#`,
      server.url + path.slice(1),
    ]) {
      expect(await status(`${method} ${same}`), `${method} ${same}`).toBe(401);
    }
    const lookalikes = [
      ...["/", "/.", "/art/..", "/api/maps/../..", "/healthz/%2e%2e"].map((detour) => detour + path),
      ...[";", "%00", "%20", ".json"].map((tail) => path + tail),
      path.replaceAll("m", "%6d"),
      path.replaceAll("m", "%256d"),
      ...["%2f", "//", "\\"].flatMap((slash) => ["", "#"].map((tail) => path.replace(/(?!^)\//g, slash) + tail)),
    ];
    for (const other of lookalikes) expect([400, 401, 404], other).toContain(await status(`${method} ${other}`));
    for (const other of ["HEAD", "OPTIONS", "PATCH"]) expect(await status(`${other} ${path}`)).toBe(401);
  }
});

test("a request for a seat has no say in how a room is made", async () => {
  const options = { mapId: "other", copy: "mine", roomId: "mine", maxClients: 1, place: { name: "x", isGate: true } };
  for (const path of ["create/world", "joinOrCreate/table", "joinById/x", "reconnect/x"]) {
    expect(await status(`POST /matchmake/${path}`)).toBe(404);
  }
  expect((await postJoin(server.url, { bot: { run: "mine", at: { x: 30, y: 3 } } })).status).toBe(400);
  for (const [post, body] of [
    [postJoin, {}],
    [postTables, { game: "tiles" }],
  ]) {
    const first = await (await post(server.url, { ...body, ...options, options })).json();
    const second = await (await post(server.url, body)).json();
    expect(first.seat.roomId).toBe(second.seat.roomId);
  }
  const rooms = await server.services.cluster.rooms();
  expect(rooms).toHaveLength(2);
  expect(JSON.stringify(rooms)).not.toMatch(/mine|other/);
});

test("no file outside the served assets can be read", async () => {
  await stat(join(dist, "public/../surefoot.js"));
  const files = ["surefoot.js", "package.json", "worlds/valley.tmj", `${server.folder.slice(1)}/.data/admin-token`];
  for (const folder of ["", "art/", "assets/", "scenes/", "api/tilesets/"]) {
    for (const up of ["../", "..%2f", "%2e%2e/", "..%252f", "..\\", "..%5c", "%c0%ae%c0%ae/", "/"]) {
      for (const file of files) {
        for (const depth of [1, 2, 12]) {
          const path = `/${folder}${up.repeat(depth)}${up.includes("%2f") ? encodeURIComponent(file) : file}`;
          expect([400, 404], path).toContain(await status(`GET ${path}`));
        }
      }
    }
  }
  for (const path of ["%00", "%E0%A4%A", "__proto__", "constructor", "yard.tmj", "api/tilesets/valley.tmj"]) {
    expect([400, 404], path).toContain(await status(`GET /${path}`));
  }
});

test("no route waits for a large body, keeps one of no stated length, or inflates one", async () => {
  const json = { "content-type": "application/json" };
  const body = Buffer.from(JSON.stringify({ padding: "x".repeat(100_000) }));
  for (const route of [...routes, "POST /matchmake/create/world", "POST /"]) {
    expect(await status(route, { ...json, "content-length": 2 ** 30 }), route).toBe(413);
  }
  for (const route of routes.filter((route) => /^P/.test(route))) {
    const isGuarded = guarded.includes(route);
    expect(await status(route, { ...json, "transfer-encoding": "chunked" }, body), route).toBe(isGuarded ? 401 : 413);
    expect(await status(route, { ...json, "content-encoding": "gzip" }, body.subarray(0, 9))).toBe(
      isGuarded ? 401 : 415,
    );
  }
});

test.each(["", "admin", "editor", "api/maps", "metrics", "nothing"])("/%s has the security headers", async (path) => {
  const { headers } = await fetch(server.url + path);
  expect(headers.get("content-security-policy")).toMatch(/frame-ancestors 'self'.*script-src 'self';/);
  expect(Object.fromEntries(headers)).toMatchObject({
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
  });
  expect(headers.has("x-powered-by")).toBe(false);
});

test("the admin page and the editor have one address each, and the game's page names nothing of them", async () => {
  for (const page of ["admin", "editor"]) {
    const response = await fetch(`${server.url}${page}/?map=a/`);
    expect([response.url, await response.text()]).toEqual([
      `${server.url}${page}?map=a/`,
      expect.stringContaining(`src="assets/${page}/`),
    ]);
  }
  expect(await (await fetch(server.url)).text()).not.toMatch(/admin|editor/);
});
