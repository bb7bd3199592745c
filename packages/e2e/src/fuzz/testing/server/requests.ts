import type { Random } from "@surefoot/world";
import { plainImage } from "../../../publishing/testing/publisher.ts";
import { tmjFiles } from "../files/tiled-samples.ts";

export const IMAGE = plainImage(0, 128, 0);
/** No bystander is in it. */
export const SCRATCH_MAP = "scratch";
const ANY_VERSION = { "if-match": "*" };

/** The sample of every feature, with its companions inside it and its image by hash. */
function upload(random: Random) {
  const { "map.tmj": map, "sheet.tsj": tileset } = tmjFiles(random);
  map.tilesets[0] = { firstgid: 1, ...tileset };
  return JSON.parse(
    JSON.stringify(map, (key, value) => (key === "template" ? undefined : value === "sheet.png" ? IMAGE.hash : value)),
  );
}

const plain = () => ({});
const version = () => ({ params: { id: SCRATCH_MAP, number: 1 }, headers: ANY_VERSION });
const sanction = (hero: string) => ({
  kind: "mute",
  hero: { id: hero, name: "Tester" },
  address: "203.0.113.7",
  minutes: 1,
  reason: "Why",
});

/** A request that each route should grant. `known` is an earlier reply to a join. */
export const REQUESTS = {
  "GET /healthz": plain,
  "GET /admin/": plain,
  "GET /editor/": plain,
  "GET /metrics": plain,
  "GET /scenes/:name": (_, known) => ({ params: { name: known.map.sceneUrl.split("/").at(-1) } }),
  "GET /api/maps": plain,
  "GET /api/leaderboards": plain,
  "GET /api/records": plain,
  "GET /api/editor-guide": plain,
  "GET /api/tilesets": plain,
  "GET /api/tilesets/:name": () => ({ params: { name: "dressing.tsj" } }),
  "POST /api/password": () => ({ body: { password: "guess" } }),
  "POST /api/join": (random: Random, known) => ({
    body: {
      ...{ key: random.pick([known.key, undefined]), name: "Tester", look: 1, tab: "tab", automatic: false },
      ...{
        map: random.pick(["yard", "den", SCRATCH_MAP]),
        fromSpawn: false,
        bot: random.pick([{ run: "run", at: { x: 1, y: 1 } }, undefined]),
      },
      party: random.pick(["start-public", "leave", { invite: known.party.invite }]),
    },
  }),
  "POST /api/tables": (random: Random, known) => ({
    body: { game: random.pick(["tiles", "huarong"]), key: known.key },
  }),
  "GET /api/admin/session": plain,
  "GET /api/admin/overview": () => ({ query: { sinceMs: 0 } }),
  "GET /api/admin/players": (_, known) => ({
    query: { search: "t", room: known.seat.roomId, address: "192.0.2.1", limit: 5 },
  }),
  "GET /api/admin/map-problems": plain,
  "POST /api/admin/kicks": (_, known) => ({ body: { player: known.hero.id, reason: "Why" } }),
  "POST /api/admin/announcements": () => ({ body: { text: "Hello" } }),
  "GET /api/admin/sanctions": plain,
  "POST /api/admin/sanctions": (_, known) => ({ body: sanction(known.hero.id) }),
  "DELETE /api/admin/sanctions/:id": () => ({ params: { id: "1" } }),
  "DELETE /api/admin/bots/:run": () => ({ params: { run: "run" } }),
  "GET /api/admin/maps": plain,
  "GET /api/admin/maps/:id": version,
  "PUT /api/admin/maps/:id": (random: Random) => ({ ...version(), body: upload(random) }),
  "DELETE /api/admin/maps/:id": version,
  "GET /api/admin/maps/:id/versions": version,
  "GET /api/admin/maps/:id/versions/:number": version,
  "POST /api/admin/maps/:id/versions/:number/roll-back": version,
  "GET /api/admin/assets/:name": () => ({ params: { name: IMAGE.hash } }),
  "PUT /api/admin/assets/:name": () => ({ params: { name: IMAGE.hash }, body: IMAGE.bytes, isNamedByBody: true }),
};
