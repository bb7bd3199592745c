import { expect, test } from "vitest";
import { isBehindGate } from "./gated-maps.ts";

const exits = {
  town: [{ toMap: "keep", gate: "key" }, { toMap: "field" }],
  keep: [{ toMap: "tower" }, { toMap: "town" }],
  tower: [{ toMap: "keep" }],
};
const catalogue = { exitsOf: (id) => exits[id] ?? [] };

test.each([
  ["field", [], false],
  ["island", [], false],
  ["keep", [], true],
  ["tower", ["other"], true],
  ["tower", ["key"], false],
])("%s with the feats %j is behind a gate: %s", (mapId, feats, gated) => {
  expect(isBehindGate(catalogue, "town", mapId, feats)).toBe(gated);
});
