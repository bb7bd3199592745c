import { pictureOf, terrainsOf } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { MapCanvas } from "../canvas/map-canvas.ts";
import { leaveMap } from "../desk.ts";
import { addBroughtArt } from "../dialogs/art-dialog.tsx";
import { attempt } from "../dialogs/attempt.tsx";
import type { Draft } from "../drafts/draft.ts";
import type { BroughtFiles } from "../files/brought-files.ts";
import { findMaps } from "../files/find-maps.ts";
import { Palette } from "../palette/palette.tsx";
import { portraitOf } from "../palette/species.ts";
import { Inspector } from "../panels/inspector.tsx";
import { LayersPanel } from "../panels/layers-panel.tsx";
import { MinimapPanel } from "../panels/minimap-panel.tsx";
import { ProblemsPanel } from "../panels/problems-panel.tsx";
import { sourceOf } from "../project.ts";
import { shippedSource } from "../server/served-maps.ts";
import { openBrought } from "../start/opening.tsx";
import { say } from "../text/say.ts";
import { useDrop } from "../widgets/use-drop.ts";
import { Bench } from "./bench.ts";
import { followKeyCursor } from "./key-cursor.ts";
import { showOverlays } from "./overlays.ts";
import { followPointer } from "./pointer.ts";
import { followShortcuts } from "./shortcuts.tsx";
import { StatusBar } from "./status-bar.tsx";
import { Surveyor } from "./surveyor.ts";
import { ToolBar } from "./tool-bar.tsx";
import { TopBar } from "./top-bar.tsx";
import { ViewControls } from "./view-controls.tsx";
import "./workbench.css";

interface Parts {
  bench: Bench;
  surveyor: Surveyor;
}

async function setUp(draft: Draft, surface: HTMLElement, signal: AbortSignal): Promise<Parts | undefined> {
  const { document, images } = draft.project;
  const canvas = await MapCanvas.open(surface, draft.editor, {
    source: sourceOf(draft.project),
    shippedSource,
    portraitOf,
  });
  if (signal.aborted) return void canvas.destroy();
  const bench = new Bench(draft, canvas);
  const surveyor = new Surveyor(bench);
  if (terrainsOf(document).length === 0) {
    const hasArt = !pictureOf(document) && images.size > 0;
    bench.page.value = hasArt ? "tiles" : "obstacles";
  }
  followPointer(bench, surface, signal);
  followKeyCursor(bench, surface, signal);
  followShortcuts(bench, signal);
  for (const stop of [...showOverlays(bench), ...surveyor.start(), () => canvas.destroy()]) {
    signal.addEventListener("abort", stop);
  }
  return { bench, surveyor };
}

/** A map that is dropped is opened. Anything else is art for this one. */
function Around({ bench, surveyor }: Parts): JSX.Element {
  const take = async (files: BroughtFiles): Promise<void> =>
    (await findMaps(files)).length > 0 ? openBrought(files) : addBroughtArt(bench, files);
  useDrop(useCallback(take, [bench]));
  return (
    <>
      <ViewControls bench={bench} />
      <StatusBar bench={bench} />
      <section class="side details" aria-label={say("details")}>
        <MinimapPanel bench={bench} />
        <Inspector bench={bench} />
        <ProblemsPanel bench={bench} surveyor={surveyor} />
        <LayersPanel bench={bench} />
      </section>
    </>
  );
}

export function Workbench({ draft }: { draft: Draft }): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const [parts, setParts] = useState<Parts>();
  useEffect(() => {
    const closing = new AbortController();
    void attempt(() =>
      setUp(draft, surface.current as HTMLElement, closing.signal).then(setParts, async (error) => {
        await leaveMap();
        throw error;
      }),
    );
    return () => closing.abort();
  }, [draft]);
  return (
    <main class="workbench">
      {parts && <TopBar bench={parts.bench} />}
      {parts && <ToolBar bench={parts.bench} />}
      {parts && <Palette bench={parts.bench} />}
      <div
        ref={surface}
        class="surface"
        role="application"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys and Enter.
        tabIndex={0}
        aria-label={say("surface")}
        data-tool={parts?.bench.tool}
      />
      {parts && <Around {...parts} />}
    </main>
  );
}
