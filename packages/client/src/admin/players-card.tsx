import { type Signal, useSignal } from "@preact/signals";
import type { PlayerList, PlayerRow, Sanction, Venue } from "@surefoot/protocol";
import type { JSX } from "preact";
import { IconButton } from "../interface/icon.tsx";
import { language } from "../text/language.ts";
import { useFollowed } from "./api.ts";
import { Card, Rows } from "./card.tsx";
import { type Measure, MeasureDialog } from "./measure-dialog.tsx";
import { playerName, say, venueName } from "./say.ts";

const PAGE = 50;

function detailsOf({ level, isBot, venue, address, sinceMs, leftMs }: PlayerRow): string {
  const time = new Date(leftMs ?? sinceMs).toLocaleTimeString(language.value, { timeStyle: "short" });
  const details = [
    isBot && say("players.bot"),
    level && say("players.level", { level }),
    venueName(venue),
    address,
    say(leftMs ? "players.left" : "players.since", { time }),
  ];
  return details.filter(Boolean).join(" · ");
}

/** A guest has no voice to mute. */
function measuresFor({ name, leftMs }: PlayerRow): Measure[] {
  return [...(leftMs ? [] : (["kick"] as const)), ...(name ? (["mute"] as const) : []), "ban"];
}

/** The server searches and sorts, so the page holds no more rows than it shows. */
export function PlayersCard(props: { room: Signal<Venue | undefined>; sanctions: Sanction[] }): JSX.Element {
  const { room, sanctions } = props;
  const search = useSignal("");
  const limit = useSignal(PAGE);
  const chosen = useSignal<{ player: PlayerRow; measure: Measure } | undefined>(undefined);
  const query = new URLSearchParams({ search: search.value, limit: String(limit.value) });
  if (room.value) query.set("room", room.value.roomId);
  const { reply } = useFollowed<PlayerList>(`players?${query}`);

  const kindsAgainst = ({ id, address }: PlayerRow): Sanction["kind"][] => [
    ...new Set(sanctions.filter((other) => other.hero?.id === id || other.address === address).map(({ kind }) => kind)),
  ];
  const rows = reply?.players.map((player) => (
    <li key={player.id} class={player.leftMs ? "player gone" : "player"}>
      <div>
        <b>{playerName(player)}</b>
        {kindsAgainst(player).map((kind) => (
          <span key={kind} class={`tag ${kind}`}>
            {say(`sanctions.${kind}`)}
          </span>
        ))}
      </div>
      <small>{detailsOf(player)}</small>
      <div class="actions">
        {measuresFor(player).map((measure) => (
          <button
            key={measure}
            type="button"
            class="button"
            aria-label={say(`measures.on.${measure}`, { name: playerName(player) })}
            onClick={() => (chosen.value = { player, measure })}
          >
            {say(`measures.${measure}`)}
          </button>
        ))}
      </div>
    </li>
  ));

  return (
    <Card title={say("players.title")} count={reply?.connected}>
      <input
        class="field"
        type="search"
        maxLength={200}
        placeholder={say("players.search")}
        aria-label={say("players.search")}
        onInput={({ currentTarget }) => {
          search.value = currentTarget.value;
          limit.value = PAGE;
        }}
      />
      {room.value && (
        <p class="filter">
          {venueName(room.value)}
          <IconButton shape="close" label={say("players.everywhere")} onClick={() => (room.value = undefined)} />
        </p>
      )}
      <Rows rows={rows} empty={say(search.value || room.value ? "players.noMatch" : "players.none")} />
      {reply && reply.total > reply.players.length && (
        <button type="button" class="button" onClick={() => (limit.value += PAGE)}>
          {say("players.more", { shown: reply.players.length, total: reply.total })}
        </button>
      )}
      {chosen.value && <MeasureDialog {...chosen.value} onClose={() => (chosen.value = undefined)} />}
    </Card>
  );
}
