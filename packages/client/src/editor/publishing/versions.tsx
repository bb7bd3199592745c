import { useSignal } from "@preact/signals";
import { type MapVersion, PUBLISHING_URLS } from "@surefoot/protocol";
import type { JSX } from "preact";
import { confirmThen } from "../dialogs/attempt.tsx";
import { refreshGuide } from "../server/guide.ts";
import { rollBack, withdraw } from "../server/publish.ts";
import { requestJson } from "../server/requests.ts";
import { listServedMaps } from "../server/served-maps.ts";
import { openServed } from "../start/served-dialog.tsx";
import { momentText, say } from "../text/say.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { useAnswer } from "../widgets/use-answer.ts";

/** The tag is read first: a version that comes between the two is then refused, and not replaced unseen. */
async function fetchHistory(id: string): Promise<{ id: string; etag?: string; versions: MapVersion[] }> {
  const etag = (await listServedMaps()).find((map) => map.id === id)?.etag;
  return { id, etag, versions: await requestJson(PUBLISHING_URLS.versions(id)) };
}

export function Versions({ id }: { id: string }): JSX.Element | null {
  const changes = useSignal(0);
  const { answer } = useAnswer(() => fetchHistory(id), [id, changes.value]);
  if (answer?.id !== id || answer.versions.length === 0) return null;
  const { etag, versions } = answer;
  const ask = (action: "rollBack" | "withdraw", change: () => Promise<unknown>, number?: number): void =>
    confirmThen(
      say(`versions.${action}`),
      say(`versions.warnings.${action}`, { id, number }),
      say(`versions.${action}`),
      async () => {
        await change().finally(() => changes.value++);
        await refreshGuide();
      },
    );
  return (
    <section class="versions">
      <h3 class="caption">{say("versions.title")}</h3>
      <ul>
        {versions.map(({ number, publishedAt, width, height, isLive }) => (
          <li key={number}>
            <p>
              <b>{say("versions.number", { number })}</b>
              <small>{`${momentText(publishedAt)} · ${width}×${height}`}</small>
            </p>
            {isLive && <em>{say("versions.live")}</em>}
            <ActionButton onClick={() => openServed(id, isLive ? undefined : number)}>
              {say("versions.open")}
            </ActionButton>
            {isLive ? (
              <ActionButton onClick={() => ask("withdraw", () => withdraw(id, etag))}>
                {say("versions.withdraw")}
              </ActionButton>
            ) : (
              <ActionButton onClick={() => ask("rollBack", () => rollBack(id, number, etag), number)}>
                {say("versions.rollBack")}
              </ActionButton>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
