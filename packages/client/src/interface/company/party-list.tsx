import type { JSX } from "preact";
import { t } from "../../text/language.ts";
import { mapName } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { IconButton } from "../icon.tsx";

/** A whole class may be one party. The dialog lists everyone. */
const MOST_LISTED = 5;

export function PartyList({ visit: { company, reply } }: { visit: Visit }): JSX.Element | null {
  const friends = company.friends.value;
  const { isPinging } = company;
  if (friends.length === 0) return null;
  return (
    <section class="party-list plaque" aria-label={t("company.party")}>
      <ul>
        {friends.slice(0, MOST_LISTED).map(({ id, name, mapId, wounds }) => (
          <li key={id}>
            <bdi>{name}</bdi>
            {mapId === reply.map.id ? (
              <progress aria-label={t("hud.health")} max={100} value={100 - wounds} />
            ) : (
              <small>{mapName(mapId)}</small>
            )}
          </li>
        ))}
        {friends.length > MOST_LISTED && <li>+{friends.length - MOST_LISTED}</li>}
      </ul>
      <IconButton
        shape="pin"
        label={t("party.ping")}
        isPressed={isPinging.value}
        onClick={() => (isPinging.value = !isPinging.value)}
      />
    </section>
  );
}
