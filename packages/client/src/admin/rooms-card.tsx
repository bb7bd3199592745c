import type { Signal } from "@preact/signals";
import type { NodeReport, Venue } from "@surefoot/protocol";
import type { JSX } from "preact";
import { Card, Rows } from "./card.tsx";
import { say, venueName } from "./say.ts";

/** Choosing a room narrows the list of players to it. */
export function RoomsCard({ nodes, chosen }: { nodes?: NodeReport[]; chosen: Signal<Venue | undefined> }): JSX.Element {
  const rows = nodes
    ?.flatMap(({ name, rooms }) => rooms.map((room) => ({ ...room, node: name })))
    .sort((a, b) => Number(!!a.game) - Number(!!b.game) || venueName(a).localeCompare(venueName(b)))
    .map((room) => {
      const isChosen = room.roomId === chosen.value?.roomId;
      return (
        <li key={room.roomId}>
          <button
            type="button"
            class="room"
            aria-pressed={isChosen}
            onClick={() => (chosen.value = isChosen ? undefined : room)}
          >
            <span>{venueName(room)}</span> <small>{room.node}</small> <b>{room.players.toLocaleString()}</b>
          </button>
        </li>
      );
    });
  return (
    <Card title={say("rooms.title")} count={rows?.length}>
      <Rows rows={rows} empty={say("rooms.none")} />
    </Card>
  );
}
