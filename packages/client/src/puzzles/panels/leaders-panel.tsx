import { useSignal } from "@preact/signals";
import type { TableReplies } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../play/seat.ts";
import { clockText, say } from "../text/say.ts";

export function LeadersPanel({ seat }: { seat: Seat }): JSX.Element {
  const leaders = useSignal<TableReplies["leaders"] | undefined>(undefined);
  const own = seat.own.value;
  useEffect(
    () => void seat.link.ask("leaders", undefined).then((read) => (leaders.value = read)),
    [own, own.win.value],
  );

  if (own.deal.source === "own") return <p class="aside">{say("leaders.own")}</p>;
  return (
    <>
      <h3>{seat.boardName}</h3>
      {leaders.value?.length === 0 && <p>{say("leaders.empty")}</p>}
      {!!leaders.value?.length && (
        <table class="ranks">
          <thead>
            <tr>
              <th>#</th>
              <th>{say("leaders.player")}</th>
              <th>{say("moves")}</th>
              <th>{say("time")}</th>
            </tr>
          </thead>
          <tbody>
            {leaders.value.map(({ name, moves, elapsedMs, isOwn }, index) => (
              <tr key={name} aria-current={isOwn}>
                <td>{index + 1}</td>
                <td>
                  <bdi>{name}</bdi> {isOwn && say("leaders.you")}
                </td>
                <td>{moves}</td>
                <td>{clockText(elapsedMs, 1)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside">{say("leaders.rule")}</p>
    </>
  );
}
