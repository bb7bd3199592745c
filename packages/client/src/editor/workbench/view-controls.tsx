import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { GlyphButton } from "../widgets/glyph.tsx";
import type { Bench } from "./bench.ts";
import { OVERLAYS, shown, toggleOverlay } from "./overlays.ts";
import { ZOOM_STEP } from "./shortcuts.tsx";

export function ViewControls({ bench: { canvas } }: { bench: Bench }): JSX.Element {
  const { camera } = canvas;
  return (
    <fieldset class="view-controls plaque" aria-label={say("help.view")}>
      {OVERLAYS.map(([overlay, keys]) => (
        <GlyphButton
          key={overlay}
          shape={overlay}
          label={say(`overlays.${overlay}`)}
          keys={keys}
          isPressed={shown.value[overlay]}
          onClick={() => toggleOverlay(overlay)}
        />
      ))}
      <hr />
      <GlyphButton shape="minus" label={say("view.zoomOut")} keys="-" onClick={() => camera.zoomBy(1 / ZOOM_STEP)} />
      <GlyphButton shape="plus" label={say("view.zoomIn")} keys="+" onClick={() => camera.zoomBy(ZOOM_STEP)} />
      <GlyphButton shape="fit" label={say("view.fit")} keys="0" onClick={() => camera.fit()} />
    </fieldset>
  );
}
