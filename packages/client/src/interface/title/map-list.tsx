import { type Signal, useSignal } from "@preact/signals";
import type { MapListing } from "@surefoot/protocol";
import type { JSX } from "preact";
import { t } from "../../text/language.ts";
import { mapName } from "../../text/names.ts";
import { Icon } from "../icon.tsx";

/** A list longer than this gets a search field. */
const SHORT_LIST = 6;

interface MapListProps {
  maps: MapListing[];
  chosenId: string | undefined;
  wanted: Signal<string | undefined>;
}

export function MapList({ maps, chosenId, wanted }: MapListProps): JSX.Element {
  const search = useSignal("");
  const sought = search.value.trim().toLowerCase();
  const shown = maps.filter(({ id, name }) => `${id} ${mapName(id, name)}`.toLowerCase().includes(sought));
  return (
    <fieldset class="worlds">
      <legend class="caption">{t("title.world")}</legend>
      {maps.length > SHORT_LIST && (
        <input
          class="field"
          type="search"
          aria-label={t("title.search")}
          placeholder={t("title.search")}
          onInput={(event) => (search.value = event.currentTarget.value)}
        />
      )}
      <div class="maps field">
        {shown.map(({ id, name, width, height, players }) => (
          <label key={id}>
            <input type="radio" name="map" checked={id === chosenId} onChange={() => (wanted.value = id)} />
            <b>{mapName(id, name)}</b>
            <small>{t("title.size", { width, height })}</small>
            <span
              class="players"
              data-empty={players === 0}
              role="img"
              aria-label={t("title.players", { count: players })}
            >
              <Icon shape="people" />
              {players}
            </span>
          </label>
        ))}
        {shown.length === 0 && <p>{t(maps.length === 0 ? "title.loading" : "title.noMatch")}</p>}
      </div>
    </fieldset>
  );
}
