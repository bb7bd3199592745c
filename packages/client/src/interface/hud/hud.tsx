import { useSignal } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isForGame } from "../../controls/game-keys.ts";
import type { Session } from "../../link/session.ts";
import { chosenOverlays } from "../../overlays/choices.ts";
import { WorldScroll, WorldTable } from "../../puzzles/opening.tsx";
import type { Visit } from "../../visit.ts";
import { Chat } from "../company/chat.tsx";
import { CompanyDialog } from "../company/company-dialog.tsx";
import { PartyList } from "../company/party-list.tsx";
import { StatusPanel } from "../status/status-panel.tsx";
import { AbilityBar } from "./ability-bar.tsx";
import { Bag } from "./bag.tsx";
import { Conversation } from "./conversation.tsx";
import { Menu } from "./menu.tsx";
import { Announcements, BackToHero, Fallen, Hint, OutcomeNotice } from "./notices.tsx";
import { QuestTracker } from "./quest-tracker.tsx";
import { showStatus, showsStatus, Tools } from "./tools.tsx";
import { Vitals } from "./vitals.tsx";
import { Whereabouts } from "./whereabouts.tsx";
import "./hud.css";
import "./journey.css";

interface HudProps {
  art: ArtManifest;
  visit: Visit;
  session: Session;
  onLeave: () => void;
}

/** A control that is clicked does not take the focus, or the keys that steer would go to it instead. */
function keepFocus(event: MouseEvent): void {
  const target = event.target as Element;
  if (target.closest("button, [type=checkbox], .chat-log") && !target.closest("dialog")) event.preventDefault();
}

/** Closes whatever was opened last, as near as can be told. False if nothing is open. */
function closeSomething({ camera, company, journey }: Visit): boolean {
  if (company.isPinging.value) company.isPinging.value = false;
  else if (journey.conversation.value) journey.conversation.value = undefined;
  else if (camera.pannedTo.value) camera.returnToHero();
  else if (showsStatus.value) showStatus(false);
  else return false;
  return true;
}

export function Hud({ art, visit, session, onLeave }: HudProps): JSX.Element {
  const showsMenu = useSignal(false);
  const chatField = useRef<HTMLInputElement>(null);
  const openChat = (): void => chatField.current?.focus();
  const wantsExplanations = showsStatus.value || chosenOverlays.value.length > 0;
  useLayoutEffect(() => {
    visit.hero.wantsExplanations = wantsExplanations;
  }, [visit, wantsExplanations]);

  useLayoutEffect(() => {
    const press = (event: KeyboardEvent): void => {
      if (!isForGame(event) || event.repeat) return;
      if (event.key === "F3") showStatus(!showsStatus.value);
      else if (event.key === "Escape") showsMenu.value = !closeSomething(visit);
      else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement)) openChat();
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [visit]);

  return (
    <div class="hud" onMouseDownCapture={keepFocus}>
      <Fallen visit={visit} />
      <div class="hud-left">
        <Vitals art={art} visit={visit} />
        {showsStatus.value ? (
          <StatusPanel visit={visit} onClose={() => showStatus(false)} />
        ) : (
          <>
            <QuestTracker visit={visit} />
            <PartyList visit={visit} />
          </>
        )}
      </div>
      <div class="hud-right">
        <Whereabouts visit={visit} />
        <Tools onChat={openChat} onMenu={() => (showsMenu.value = true)} />
      </div>
      <Chat visit={visit} field={chatField} />
      <Announcements art={art} visit={visit} />
      <div class="hud-bottom">
        <BackToHero visit={visit} />
        <Conversation art={art} visit={visit} />
        <OutcomeNotice visit={visit} />
        <Hint visit={visit} />
        <div class="belt">
          <AbilityBar art={art} visit={visit} />
          <Bag art={art} visit={visit} />
        </div>
      </div>
      <CompanyDialog art={art} visit={visit} session={session} />
      <WorldTable visit={visit} />
      <WorldScroll visit={visit} />
      {showsMenu.value && (
        <Menu visit={visit} session={session} onClose={() => (showsMenu.value = false)} onLeave={onLeave} />
      )}
    </div>
  );
}
