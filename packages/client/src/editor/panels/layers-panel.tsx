import type { Layer } from "@surefoot/maps";
import { addLayer, moveLayer, removeLayer } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { ChoiceField, NumberField, TextField } from "../widgets/fields.tsx";
import { Glyph, GlyphButton } from "../widgets/glyph.tsx";
import type { Bench } from "../workbench/bench.ts";
import { Panel } from "./panel.tsx";
import { propertiesOf } from "./properties.ts";

const SHAPES = { tilelayer: "tiles", objectgroup: "scenery", imagelayer: "picture", group: "folder" } as const;

function LayerFields({ bench, layer }: { bench: Bench; layer: Layer }): JSX.Element {
  const set = (fields: Partial<Layer>): void => bench.edit(() => bench.editor.set(layer, fields));
  const depths = (["ground", "sorted", "above"] as const).map((depth) => [depth, say(`depths.${depth}`)] as const);
  const depth = propertiesOf(bench, layer).text("depth");
  return (
    <>
      <TextField label={say("layers.name")} value={layer.name} onChange={(name = "") => set({ name })} />
      <NumberField
        label={say("layers.opacity")}
        min={0}
        max={100}
        value={Math.round(layer.opacity * 100)}
        onChange={(percent = 100) => set({ opacity: percent / 100 })}
      />
      <ChoiceField label={say("layers.depth")} placeholder={say("fields.usual")} choices={depths} {...depth} />
    </>
  );
}

export function LayersPanel({ bench }: { bench: Bench }): JSX.Element {
  const { editor } = bench;
  const chosen = bench.layer.value;
  const add = (type: "tilelayer" | "objectgroup"): void =>
    bench.edit(() => (bench.layer.value = addLayer(editor, type, say(`layers.${type}`), chosen)));
  const onChosen = (change: (layer: Layer) => void): { isDisabled: boolean; onClick: () => void } => ({
    isDisabled: !chosen,
    onClick: () => chosen && bench.edit(() => change(chosen)),
  });
  // From the top down, with a group before what it holds.
  const rows = (layers: Layer[], depth = 0): JSX.Element[] =>
    layers.toReversed().flatMap((layer) => [
      <li key={layer} style={{ "--depth": depth }}>
        <GlyphButton
          shape={layer.visible ? "shown" : "hidden"}
          label={say(layer.visible ? "layers.hide" : "layers.show", { name: layer.name })}
          onClick={() => bench.edit(() => editor.set(layer, { visible: !layer.visible }))}
        />
        <button
          type="button"
          aria-pressed={layer === chosen}
          onClick={() => (bench.layer.value = layer === chosen ? undefined : layer)}
        >
          <Glyph shape={SHAPES[layer.type]} />
          <span>{layer.name || say("layers.unnamed")}</span>
        </button>
      </li>,
      ...(layer.type === "group" ? rows(layer.layers, depth + 1) : []),
    ]);
  return (
    <Panel title={say("layers.title")}>
      <ul class="layers">{rows(bench.document.layers)}</ul>
      <div class="layer-actions">
        <GlyphButton shape="addTiles" label={say("layers.addTiles")} onClick={() => add("tilelayer")} />
        <GlyphButton shape="addObjects" label={say("layers.addObjects")} onClick={() => add("objectgroup")} />
        <GlyphButton shape="up" label={say("layers.raise")} {...onChosen((layer) => moveLayer(editor, layer, 1))} />
        <GlyphButton shape="down" label={say("layers.lower")} {...onChosen((layer) => moveLayer(editor, layer, -1))} />
        <GlyphButton shape="bin" label={say("layers.remove")} {...onChosen((layer) => removeLayer(editor, layer))} />
      </div>
      {chosen && <LayerFields key={chosen} bench={bench} layer={chosen} />}
    </Panel>
  );
}
