import type { JSX } from "preact";
import { Minimap } from "../../minimap/minimap.tsx";
import { t } from "../../text/language.ts";
import { mapName } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { Icon } from "../icon.tsx";

export function Whereabouts({ visit }: { visit: Visit }): JSX.Element {
  const { id, name } = visit.edition.value.place.map;
  return (
    <div class="whereabouts plaque">
      <h1>{mapName(id, name)}</h1>
      <Minimap visit={visit} />
      <p>
        <span title={t("hud.position")}>
          <Icon shape="target" />
          <span class="unseen">{t("hud.position")}</span>
          <span data-testid="hero-cell">{visit.readings.heroCell}</span>
        </span>
        <span title={t("hud.players")}>
          <Icon shape="people" />
          <span class="unseen">{t("hud.players")}</span>
          <span data-testid="players-here">{visit.link.players}</span>
        </span>
      </p>
    </div>
  );
}
