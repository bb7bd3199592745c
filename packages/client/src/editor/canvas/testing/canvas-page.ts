import { readMap } from "@surefoot/maps";
import * as editing from "@surefoot/maps/editing";
import { browserSource } from "../../files/browser-source.ts";
import { tmjOf } from "../../files/saving.ts";
import { MapCanvas } from "../map-canvas.ts";

/* A page with nothing but the editor's canvas, driven through `window.rig`. Its frames come only when asked for. */

const source = browserSource(
  async (path) => {
    const response = await fetch(`files/${path}`);
    return response.ok ? response.bytes() : undefined;
  },
  await (await fetch("files/")).json(),
);

let waiting = [];
window.requestAnimationFrame = (callback) => waiting.push(callback);

const rig = {
  ...editing,
  source,
  editor: undefined,
  canvas: undefined,
  read: async (path) => (await readMap(path, source)).document,

  async open(map) {
    rig.canvas?.destroy();
    rig.editor = new editing.MapEditor(map);
    rig.canvas = await MapCanvas.open(document.body, rig.editor, { source, shippedSource: source });
  },

  /** Opens a file, scribbles on it, takes that back and saves it. */
  async resave(path, servedFolder) {
    const editor = new editing.MapEditor(await rig.read(path));
    const area = editing.lineArea({ x: 0, y: 0 }, { x: 9, y: 9 }, 3);
    editing.paint(editor, { kind: "obstacle" }, area);
    editing.moveSelection(editor, { box: area.box, objects: editing.objectsIn(editor, area.box) }, { x: 2, y: 1 });
    editing.resizeMap(editor, { x: -2, y: 2, width: 7, height: 5 });
    editor.undo();
    return rig.save(editor.document, servedFolder);
  },

  /** The text of a file from which `servedFolder` is the way to the folder that is served. */
  save: (map, servedFolder) => tmjOf(map, { get: (file) => `${servedFolder}/${file}` }),

  inkOf: (name) => ({
    kind: "terrain",
    terrain: editing.terrainsOf(rig.editor.document).find((terrain) => terrain.name === name),
  }),

  /** Runs the next frame, and resolves once it has drawn. */
  frame: () =>
    new Promise((resolve) => {
      const stop = rig.canvas.onDraw(() => resolve(stop()));
      rig.canvas.show({});
      const callbacks = waiting;
      waiting = [];
      for (const callback of callbacks) callback(performance.now());
    }),
};

Object.assign(window, { rig });
