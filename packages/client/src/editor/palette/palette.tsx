import type { JSX } from "preact";
import { ArtDialog } from "../dialogs/art-dialog.tsx";
import { showModal } from "../dialogs/modal.ts";
import { say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import type { Bench } from "../workbench/bench.ts";
import { SUPPLY_KINDS } from "../workbench/supply.ts";
import { CreaturesPage } from "./creatures-page.tsx";
import { MarkersPage } from "./markers-page.tsx";
import { ObstaclesPage } from "./obstacles-page.tsx";
import { SceneryPage } from "./scenery-page.tsx";
import { TerrainPage } from "./terrain-page.tsx";
import { TilesPage } from "./tiles-page.tsx";
import "./palette.css";

const PAGES = {
  terrain: TerrainPage,
  scenery: SceneryPage,
  tiles: TilesPage,
  obstacles: ObstaclesPage,
  markers: MarkersPage,
  creatures: CreaturesPage,
};

export function Palette({ bench }: { bench: Bench }): JSX.Element {
  const open = bench.page.value;
  const Page = PAGES[open];
  return (
    <section class="palette side" aria-label={say("palette.title")}>
      <div class="pages">
        {SUPPLY_KINDS.map((page) => (
          <button key={page} type="button" aria-pressed={page === open} onClick={() => (bench.page.value = page)}>
            <Glyph shape={page} />
            {say(`pages.${page}`)}
          </button>
        ))}
      </div>
      <fieldset key={open} class="page" aria-label={say(`pages.${open}`)}>
        <Page bench={bench} />
      </fieldset>
      <ActionButton onClick={() => showModal(<ArtDialog bench={bench} />)}>{say("art.open")}</ActionButton>
    </section>
  );
}
