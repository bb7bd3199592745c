import { isBlocked } from "@surefoot/nav";
import type { TileLayer } from "../document.ts";
import { obstacleTileset } from "../formats/grid-document.ts";
import { toProperties } from "../formats/picture/picture-objects.ts";
import { tileLayersOf } from "../layers.ts";
import type { Area } from "./area.ts";
import { addLayer } from "./layer-edits.ts";
import type { MapEditor } from "./map-editor.ts";
import { forEachCell, writeTiles } from "./tile-writing.ts";
import { addTileset } from "./tilesets.ts";

const NEW_LAYERS = {
  all: { name: "collision", values: {} },
  clears: { name: "passages", values: { clearsObstacles: true } },
};
type Role = keyof typeof NEW_LAYERS;

function hasPicture({ geometry }: MapEditor, gid: number): boolean {
  const found = geometry.findTile(gid);
  return Boolean(found?.tileset.image ?? found?.tile?.image);
}

/** The layers that only block or only clear: changing them leaves the art as it is. */
function layersFor(editor: MapEditor, role: Role): TileLayer[] {
  return tileLayersOf(editor.document).filter((layer) => {
    const ground = editor.ground.layers.get(layer);
    if (ground?.blocking !== role || ground.isShifted) return false;
    return !layer.visible || !editor.census.gidsIn(layer).some((gid) => hasPicture(editor, gid));
  });
}

function addLayerFor(editor: MapEditor, role: Role): TileLayer {
  const { name, values } = NEW_LAYERS[role];
  const properties = toProperties(values);
  return addLayer(editor, "tilelayer", name, undefined, {
    visible: false,
    ...(properties.length > 0 && { properties }),
  });
}

function mark(editor: MapEditor, role: Role, area: Area): void {
  const layer = layersFor(editor, role).at(-1) ?? addLayerFor(editor, role);
  const [used] = editor.census.gidsIn(layer);
  const blank = editor.document.tilesets.find(
    ({ name, firstgid }) => name === "obstacle" && !hasPicture(editor, firstgid),
  );
  const gid = used ?? (blank ?? addTileset(editor, obstacleTileset(editor.document))).firstgid;
  writeTiles(editor, layer, area, () => gid);
}

export function unmark(editor: MapEditor, role: Role, area: Area): void {
  for (const layer of layersFor(editor, role)) writeTiles(editor, layer, area, () => 0);
}

export function paintObstacles(editor: MapEditor, area: Area): void {
  unmark(editor, "clears", area);
  mark(editor, "all", area);
}

/** What a tile or an object still blocks once the painted obstacles are gone is cleared in a layer of its own. */
export function eraseObstacles(editor: MapEditor, area: Area): void {
  unmark(editor, "all", area);
  const { grid } = editor;
  const left: Area = { box: area.box, has: (x, y) => area.has(x, y) && isBlocked(grid, x, y) };
  let isAnyLeft = false;
  forEachCell(editor, left, () => {
    isAnyLeft = true;
  });
  if (isAnyLeft) mark(editor, "clears", left);
}
