import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { derivePlayable } from "../playable/derive-playable.ts";
import { lineArea, MapEditor, paint, terrainsOf } from "./index.ts";
import { anyEdit, applyEdit } from "./testing/any-edit.ts";
import { SHAPES, smallMap } from "./testing/small-maps.ts";

/** The document as text, whatever the order of its fields. Tilesets' tiles are never edited. */
function wordsOf({ document }) {
  return JSON.stringify(document, (key, value) => {
    if (key === "tiles" || key === "wangsets") return value.length;
    if (value instanceof Uint32Array) return value.join();
    return value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  });
}

function expectFreshGrid(editor) {
  expect(editor.grid.bits.join()).toBe(derivePlayable(editor.document).playable.grid.bits.join());
}

describe.each(Object.keys(SHAPES))("a %s map", (shape) => {
  test("is taken back through every state by undo and forward by redo, its grid always the game's", async () => {
    await fc.assert(
      fc.property(fc.array(anyEdit, { minLength: 8, maxLength: 20 }), (edits) => {
        const editor = new MapEditor(smallMap(shape));
        const states = [wordsOf(editor)];
        for (const edit of edits) {
          const { revision } = editor;
          applyEdit(editor, edit);
          editor.commit();
          if (editor.revision > revision) states.push(wordsOf(editor));
          expectFreshGrid(editor);
        }
        for (const state of states.slice(0, -1).reverse()) {
          editor.undo();
          expect(wordsOf(editor)).toBe(state);
          expectFreshGrid(editor);
        }
        expect([editor.canUndo, editor.document]).toEqual([false, smallMap(shape)]);
        for (const state of states.slice(1)) {
          editor.redo();
          expect(wordsOf(editor)).toBe(state);
        }
        expect(editor.canRedo).toBe(false);
        expectFreshGrid(editor);
      }),
      { seed: 9, numRuns: 40 },
    );
  });
});

test("an edit that is rolled back leaves what could be redone; one that is committed does not", () => {
  const editor = new MapEditor(smallMap());
  editor.set(editor.document, { backgroundcolor: "#102030" });
  editor.undo();
  const before = wordsOf(editor);
  paint(editor, { kind: "obstacle" }, lineArea({ x: 1, y: 1 }, { x: 5, y: 3 }, 2));
  editor.rollBack();
  expect([wordsOf(editor), editor.canUndo, editor.canRedo]).toEqual([before, false, true]);
  paint(editor, { kind: "obstacle" }, lineArea({ x: 1, y: 1 }, { x: 5, y: 3 }, 2));
  editor.commit();
  expect(editor.canRedo).toBe(false);
});

test("a step remembers the cells that it changed and no others", () => {
  const editor = new MapEditor(smallMap("several chunks wide"));
  const remembered = [];
  editor.subscribe((change) => change.kind === "tiles" && remembered.push(change.gids.length));
  const ink = { kind: "terrain", terrain: terrainsOf(editor.document).find(({ name }) => name === "water") };
  for (let again = 0; again < 3; again++) paint(editor, ink, lineArea({ x: 30, y: 1 }, { x: 30, y: 1 }, 1));
  expect(remembered).toEqual([9]);
});

test("the oldest steps are forgotten once the history holds half a gigabyte", () => {
  const editor = new MapEditor(smallMap());
  const layer = editor.document.layers.find(({ type }) => type === "tilelayer");
  for (let step = 0; step < 12; step++) {
    editor.set(layer, { data: new Uint32Array(25 * 2 ** 20) });
    editor.commit();
  }
  let undone = 0;
  for (; editor.canUndo; undone++) editor.undo();
  expect(undone).toBe(6);
});
