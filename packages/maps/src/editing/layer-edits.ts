import type { GroupLayer, Layer, MapDocument, Property } from "../document.ts";
import { allLayers, nextLayerId, tileLayersOf } from "../layers.ts";
import { checkUnpackedSize, LIMITS } from "../limits.ts";
import type { MapEditor } from "./map-editor.ts";

type NewLayerType = Exclude<Layer["type"], "imagelayer">;

function parentOf({ document }: MapEditor, child: Layer): MapDocument | GroupLayer {
  return (
    allLayers(document.layers)
      .find(({ layer }) => layer === child)
      ?.groups.at(-1) ?? document
  );
}

function insert(editor: MapEditor, parent: MapDocument | GroupLayer, index: number, layer: Layer): void {
  editor.set(parent, { layers: parent.layers.toSpliced(index, 0, layer) });
}

/** An empty layer, just over another one or else on top. Throws if the map would pass its limits. */
export function addLayer<Type extends NewLayerType>(
  editor: MapEditor,
  type: Type,
  name: string,
  above?: Layer,
  fields?: { visible?: boolean; properties?: Property[] },
): Extract<Layer, { type: Type }> {
  const { document } = editor;
  const cells = document.width * document.height;
  if (allLayers(document.layers).length >= LIMITS.layers) throw new Error(`the limit is ${LIMITS.layers} layers`);
  if (type === "tilelayer") checkUnpackedSize(cells * (tileLayersOf(document).length + 1));
  const content = {
    tilelayer: () => ({ data: new Uint32Array(cells) }),
    objectgroup: () => ({ draworder: "topdown", objects: [] }),
    group: () => ({ layers: [] }),
  }[type]();
  const id = nextLayerId(document);
  const layer = { type, id, name, visible: true, opacity: 1, ...fields, ...content } as Extract<Layer, { type: Type }>;
  if ("data" in content) editor.census.addEmpty(content);
  const parent = above ? parentOf(editor, above) : document;
  editor.set(document, { nextlayerid: id + 1 });
  insert(editor, parent, above ? parent.layers.indexOf(above) + 1 : parent.layers.length, layer);
  return layer;
}

export function removeLayer(editor: MapEditor, layer: Layer): void {
  const parent = parentOf(editor, layer);
  editor.set(parent, { layers: parent.layers.filter((other) => other !== layer) });
}

/** Moves a layer one row up (1) or down (-1) the list of layers, which takes it into and out of groups. */
export function moveLayer(editor: MapEditor, layer: Layer, step: 1 | -1): void {
  const parent = parentOf(editor, layer);
  const index = parent.layers.indexOf(layer);
  const neighbour: Layer | undefined = parent.layers[index + step];
  if (!neighbour && parent === editor.document) return;
  removeLayer(editor, layer);
  if (neighbour?.type === "group") {
    insert(editor, neighbour, step > 0 ? 0 : neighbour.layers.length, layer);
  } else if (neighbour) {
    insert(editor, parent, index + step, layer);
  } else {
    const outer = parentOf(editor, parent as GroupLayer);
    insert(editor, outer, outer.layers.indexOf(parent as GroupLayer) + (step > 0 ? 1 : 0), layer);
  }
}
