import * as fc from "fast-check";
import { allLayers, objectLayersOf, tileLayersOf } from "../../layers.ts";
import * as editing from "../index.ts";
import { FIRST_TREE, LAST_GID, trees } from "./small-maps.ts";

const nth = (list, choice) => list[choice % list.length];
const layersOf = ({ document }) =>
  allLayers(document.layers).flatMap(({ layer }) => (layer.type === "imagelayer" ? [] : layer));
const objectsOf = ({ document }) => objectLayersOf(document).flatMap(({ objects }) => objects);

function inkOf(editor, { choice, other, a }) {
  const layer = nth(tileLayersOf(editor.document), other);
  const gids = [1 + (other % LAST_GID), 0, ((1 + (choice % LAST_GID)) | 0x8000_0000) >>> 0, FIRST_TREE];
  const terrain = { kind: "terrain", terrain: nth(editing.terrainsOf(editor.document), other) };
  const onLayer = [
    { kind: "tiles", layer, stamp: { width: 2, height: 2, gids }, anchor: a },
    { kind: "erase", layer },
  ];
  const shadow = { kind: "shadow", color: nth(["obstacle", "ground", "portal", "portal"], other) };
  const inks = [terrain, terrain, { kind: "obstacle" }, { kind: "free" }, ...(layer ? onLayer : [])];
  return nth(editing.pictureOf(editor.document) ? [...inks, shadow, shadow, shadow] : inks, choice);
}

function selectionOf(editor, { choice, a, b }) {
  const box = editing.boxBetween(a, b);
  return choice % 2 ? { box, objects: editing.objectsIn(editor, box) } : { objects: objectsOf(editor).slice(-2) };
}

const withLayer = (edit) => (editor, args) => {
  const layer = nth(layersOf(editor), args.other);
  if (layer) edit(editor, layer, args);
};
const stepOf = ({ choice, other }) => ({ x: (choice % 7) - 3, y: (other % 7) - 3 });

const EDITS = {
  stroke(editor, args) {
    const ink = inkOf(editor, args);
    editing.paint(editor, ink, editing.lineArea(args.a, args.a, 1 + (args.choice % 4)));
    editing.paint(editor, ink, editing.lineArea(args.a, args.b, 1 + (args.choice % 4)));
  },
  rectangle: (editor, args) =>
    editing.paint(editor, inkOf(editor, args), editing.boxArea(editing.boxBetween(args.a, args.b))),
  fill(editor, args) {
    const ink = inkOf(editor, args);
    editing.paint(editor, ink, editing.floodArea(editor, ink, args.a));
  },
  scenery: (editor, { choice, a }) => editing.placeScenery(editor, FIRST_TREE + (choice % 4), a),
  marker: (editor, { choice, a, b }) =>
    editing.placeMarker(
      editor,
      nth(["spawn", "portal", "animal", "npc", "puzzle"], choice),
      editing.boxBetween(a, b),
      "it",
      { count: 2 },
    ),
  path: (editor, { choice, a, b }) => editing.placePath(editor, [a, b, { x: a.x, y: b.y }], choice % 2 === 0, "round"),
  move: (editor, args) => editing.moveSelection(editor, selectionOf(editor, args), stepOf(args)),
  remove: (editor, args) => editing.deleteSelection(editor, selectionOf(editor, args)),
  paste: (editor, args) => editing.paste(editor, editing.copySelection(editor, selectionOf(editor, args)), args.b),
  property(editor, { choice, other }) {
    const owner = nth([editor.document, ...editor.document.tilesets, ...layersOf(editor), ...objectsOf(editor)], other);
    const settings = [
      ["collides", true],
      ["collides", false],
      ["collides"],
      ["depth", "above"],
      ["exclusive", true],
      ["name", "Dale"],
    ];
    editing.setProperty(editor, owner, ...nth(settings, choice));
  },
  addLayer: (editor, { choice, other }) =>
    editing.addLayer(
      editor,
      nth(["tilelayer", "objectgroup", "group"], choice),
      nth(["roof", "collision", "more"], other),
      nth(layersOf(editor), other),
    ),
  removeLayer: withLayer(editing.removeLayer),
  moveLayer: withLayer((editor, layer, { choice }) => editing.moveLayer(editor, layer, choice % 2 ? 1 : -1)),
  changeLayer: withLayer((editor, layer, { choice }) =>
    editor.set(
      layer,
      nth([{ visible: !layer.visible }, { opacity: 0.5 }, { name: "obstacles" }, { name: "fringe" }], choice),
    ),
  ),
  resize: (editor, args) =>
    editing.resizeMap(editor, { ...stepOf(args), width: 3 + Math.abs(args.a.x), height: 3 + Math.abs(args.a.y) }),
  addTileset: (editor, { choice }) => editing.addTileset(editor, { ...trees(), name: `more ${choice % 2}` }),
};

const cell = fc.record({
  x: fc.oneof(fc.integer({ min: -2, max: 13 }), fc.integer({ min: 0, max: 9 }), fc.constant(64)),
  y: fc.integer({ min: -1, max: 11 }),
});

export const anyEdit = fc.record({
  name: fc.constantFrom(...Object.keys(EDITS), "stroke", "stroke", "stroke", "scenery"),
  choice: fc.noBias(fc.nat(999)),
  other: fc.noBias(fc.nat(999)),
  a: cell,
  b: cell,
});

export function applyEdit(editor, edit) {
  EDITS[edit.name](editor, edit);
}
