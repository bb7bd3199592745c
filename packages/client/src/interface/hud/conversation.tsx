import type { ArtManifest } from "@surefoot/protocol";
import type { JSX } from "preact";
import { t } from "../../text/language.ts";
import { personName, speechOf } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { Face } from "../face.tsx";

/** It is not modal: walking away ends it too. */
export function Conversation({
  art,
  visit: { cast, journey },
}: {
  art: ArtManifest;
  visit: Visit;
}): JSX.Element | null {
  if (!journey.conversation.value) return null;
  const { talk, page } = journey.conversation.value;
  const pages = speechOf(talk);
  const speaker = cast.actors.get(talk.actorId);
  return (
    <section class="conversation paper" aria-label={personName(talk.person)}>
      {speaker?.isCreature() && <Face art={art} look={speaker.nature.look} />}
      <h2>{personName(talk.person)}</h2>
      <p dir="auto" role="status">
        {pages[page]}
      </p>
      <button type="button" class="button" aria-keyshortcuts="E" onClick={() => journey.turnPage()}>
        {t(page + 1 < pages.length ? "journey.next" : "journey.farewell")} <kbd>E</kbd>
      </button>
    </section>
  );
}
