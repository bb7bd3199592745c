import type { ArtManifest } from "@surefoot/protocol";
import { PEDLAR } from "@surefoot/world";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../text/language.ts";
import { personName, speechOf } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { Face } from "../face.tsx";
import { Wares } from "./wares.tsx";

/** It is not modal: walking away ends it too. */
export function Conversation({ art, visit }: { art: ArtManifest; visit: Visit }): JSX.Element | null {
  const { cast, journey } = visit;
  const box = useRef<HTMLElement>(null);
  const conversation = journey.conversation.value;
  useEffect(() => {
    // A screen reader then reads it, and Tab leads to its buttons. Whoever is typing is not interrupted.
    if (document.activeElement === document.body) box.current?.focus();
  }, [conversation?.talk]);
  if (!conversation) return null;
  const { talk, page } = conversation;
  const pages = speechOf(talk);
  const speaker = cast.actors.get(talk.actorId);
  return (
    <section ref={box} class="conversation paper" tabIndex={-1} aria-label={personName(talk.person)}>
      {speaker?.isCreature() && <Face art={art} look={speaker.nature.look} />}
      <h2>{personName(talk.person)}</h2>
      <p dir="auto" role="status">
        {pages[page]}
      </p>
      {talk.person === PEDLAR && <Wares art={art} visit={visit} sellerId={talk.actorId} />}
      <button type="button" class="button" aria-keyshortcuts="E" onClick={() => journey.turnPage()}>
        {t(page + 1 < pages.length ? "journey.next" : "journey.farewell")} <kbd>E</kbd>
      </button>
    </section>
  );
}
