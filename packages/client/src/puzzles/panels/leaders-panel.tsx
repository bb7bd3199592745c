import { useSignal } from "@preact/signals";
import type { TableReplies } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { Ranks } from "./ranks.tsx";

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
      {!!leaders.value?.length && <Ranks leaders={leaders.value} />}
      <p class="aside">{say("leaders.rule")}</p>
    </>
  );
}
