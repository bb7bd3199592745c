import { useSignal } from "@preact/signals";
import type { Sanction } from "@surefoot/protocol";
import type { JSX } from "preact";
import { timeInWords } from "../host/text.ts";
import { change } from "./api.ts";
import { Card, Rows } from "./card.tsx";
import { say } from "./say.ts";

export function SanctionsCard({ sanctions }: { sanctions?: Sanction[] }): JSX.Element {
  const failedId = useSignal<string | undefined>(undefined);
  const lift = async (id: string): Promise<void> => {
    failedId.value = (await change("DELETE", `sanctions/${id}`)) ? undefined : id;
  };
  const rows = sanctions?.map(({ id, kind, hero, address, untilMs, reason }) => {
    const [name, ...others] = [hero && (hero.name || hero.id), address && say("sanctions.address", { address })].filter(
      Boolean,
    );
    const end = untilMs ? say("sanctions.until", { time: timeInWords(untilMs) }) : say("sanctions.lasting");
    return (
      <li key={id}>
        <div>
          <b>{name}</b>
          <span class={`tag ${kind}`}>{say(`sanctions.${kind}`)}</span>
          <small>{[...others, end, reason].filter(Boolean).join(" · ")}</small>
          {failedId.value === id && (
            <p class="warning" role="alert">
              {say("troubles.failed")}
            </p>
          )}
        </div>
        <button type="button" class="button" aria-label={say("sanctions.liftFrom", { name })} onClick={() => lift(id)}>
          {say("sanctions.lift")}
        </button>
      </li>
    );
  });
  return (
    <Card title={say("sanctions.title")} count={rows?.length}>
      <Rows rows={rows} empty={say("sanctions.none")} />
    </Card>
  );
}
