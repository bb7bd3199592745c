import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { resumeDraft } from "../desk.ts";
import { attempt, confirmThen } from "../dialogs/attempt.tsx";
import { type DraftCard, deleteDrafts, listDrafts } from "../drafts/draft-store.ts";
import { momentText, say } from "../text/say.ts";
import { RowButton } from "../widgets/action-button.tsx";
import { GlyphButton } from "../widgets/glyph.tsx";
import { useAnswer } from "../widgets/use-answer.ts";

export function DraftList(): JSX.Element | null {
  const deletions = useSignal(0);
  const { answer: cards = [] } = useAnswer(listDrafts, [deletions.value]);
  const discard = ({ id, title }: DraftCard): void =>
    confirmThen(say("draft.delete", { title }), say("draft.deleteWarning"), say("delete"), async () => {
      await deleteDrafts((card) => card.id === id);
      deletions.value++;
    });
  if (cards.length === 0) return null;
  return (
    <section>
      <h2 class="caption">{say("start.drafts")}</h2>
      <ul class="rows">
        {cards.map((card) => (
          <li key={card.id}>
            <RowButton
              title={card.title}
              note={`${card.width}×${card.height} · ${momentText(card.keptAtMs)}`}
              onClick={() => attempt(() => resumeDraft(card.id))}
            />
            <GlyphButton shape="bin" label={say("draft.delete", { title: card.title })} onClick={() => discard(card)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
