import { yardWith } from "./test-server.ts";

/** Each kill gives one experience and drops exactly one coin, so that anything lost or doubled shows in the sums. */
const target = {
  like: "sheep",
  health: 1,
  experience: 1,
  respawnSeconds: 1,
  drops: [{ item: "coin" }],
  behaviours: [{ type: "herd" }],
};

export const FIELD_PORTAL = { x: 7, y: 3 };

/** The files of a ring of small maps full of prey, each with a portal to the next. */
export function huntingGround(...ids: string[]) {
  const fields = ids.map((id, index) => [
    `${id}.tmj`,
    yardWith(
      ["spawn", 3, 3],
      ["animal", 4, 5, { species: "target", count: 12 }],
      ["portal", FIELD_PORTAL.x, FIELD_PORTAL.y, { map: ids[(index + 1) % ids.length] }],
    ),
  ]);
  return { "target.species.json": JSON.stringify(target), ...Object.fromEntries(fields) };
}
