import { useSignal } from "@preact/signals";
import { MAX_CHAT_LENGTH, type PlayerList, type PlayerRow, type Sanction } from "@surefoot/protocol";
import type { JSX } from "preact";
import { Dialog } from "../interface/dialog.tsx";
import { Segments } from "../interface/segments.tsx";
import { change, useFollowed } from "./api.ts";
import { playerName, say } from "./say.ts";

export type Measure = "kick" | Sanction["kind"];

const MINUTES = { minutes: 10, hour: 60, day: 24 * 60, week: 7 * 24 * 60, lasting: undefined };
type Duration = keyof typeof MINUTES;

function SharedAddressWarning({ address }: { address: string }): JSX.Element {
  const { reply } = useFollowed<PlayerList>(`players?${new URLSearchParams({ address, limit: "1" })}`);
  return (
    <p class="warning" role="status">
      {say("measures.shared", { number: reply?.connected ?? "…" })}
    </p>
  );
}

export function MeasureDialog(props: { player: PlayerRow; measure: Measure; onClose: () => void }): JSX.Element {
  const { player, measure, onClose } = props;
  const { id, name, address } = player;
  const duration = useSignal<Duration>("hour");
  const byAddress = useSignal(name === undefined);
  const state = useSignal<"sending" | "troubles.failed" | "measures.gone" | undefined>(undefined);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (state.value === "sending") return;
    state.value = "sending";
    const reason = new FormData(event.currentTarget as HTMLFormElement).get("reason");
    const reply = await (measure === "kick"
      ? change<{ closed: number }>("POST", "kicks", { player: id, reason })
      : change<Sanction>("POST", "sanctions", {
          kind: measure,
          hero: name === undefined ? undefined : { id, name },
          address: byAddress.value ? address : undefined,
          minutes: MINUTES[duration.value],
          reason,
        }));
    if (!reply) state.value = "troubles.failed";
    else if ("closed" in reply && reply.closed === 0) state.value = "measures.gone";
    else onClose();
  };

  return (
    <Dialog title={say(`measures.on.${measure}`, { name: playerName(player) })} onClose={onClose}>
      <form class="measure" method="post" onSubmit={submit}>
        <p>{say(measure === "ban" && !name ? "measures.aboutGuest" : `measures.about.${measure}`)}</p>
        <label>
          {say("measures.reason")}
          <input class="field" type="text" name="reason" autocomplete="off" maxLength={MAX_CHAT_LENGTH} />
        </label>
        {measure !== "kick" && (
          <>
            <Segments
              label={say("measures.duration")}
              choices={Object.keys(MINUTES) as Duration[]}
              chosen={duration.value}
              nameOf={(choice) => say(`measures.durations.${choice}`)}
              onChoose={(choice) => (duration.value = choice)}
            />
            <label>
              <input
                type="checkbox"
                checked={byAddress.value}
                disabled={!name}
                onChange={({ currentTarget }) => (byAddress.value = currentTarget.checked)}
              />{" "}
              {say("measures.byAddress", { address })}
            </label>
            {byAddress.value && <SharedAddressWarning address={address} />}
          </>
        )}
        {state.value && state.value !== "sending" && (
          <p class="warning" role="alert">
            {say(state.value)}
          </p>
        )}
        <div class="choices">
          <button type="submit" class="button primary">
            {say(`measures.${measure}`)}
          </button>
          <button type="button" class="button" onClick={onClose}>
            {say("cancel")}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
