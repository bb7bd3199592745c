import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Dialog } from "../interface/dialog.tsx";
import { IconButton } from "../interface/icon.tsx";
import { isMuted } from "../player/preferences.ts";
import { t } from "../text/language.ts";
// As text, since the bundler would put imported style sheets in the first download.
import boardStyles from "./board/board.css" with { type: "text" };
import { PlayArea } from "./board/play-area.tsx";
import type { ParlourProps } from "./opening.tsx";
import panelStyles from "./panels/panels.css" with { type: "text" };
import { Panels } from "./panels/panels.tsx";
import parlourStyles from "./parlour.css" with { type: "text" };
import { takeKeys } from "./play/keys.ts";
import { Seat, type SeatTrouble } from "./play/seat.ts";
import { gameName } from "./text/game-names.ts";
import { say } from "./text/say.ts";

function Subtitle({ seat }: { seat: Seat }): JSX.Element {
  const { deal, aid } = seat.own.value;
  const isRanked = seat.isRanked && deal.source !== "own" && aid.value === "none";
  return (
    <p>
      {seat.boardName} <small>{say(isRanked ? "ranked" : "unranked")}</small>
    </p>
  );
}

/** A table's whole interface, over the world or over the title screen. */
export function Parlour({ game, reserveSeat, onClose }: ParlourProps): JSX.Element {
  const taken = useSignal<Seat | SeatTrouble | "seating">("seating");
  const attempt = useSignal(0);
  useEffect(() => {
    const leaving = new AbortController();
    const settle = (seat: Seat | SeatTrouble): void => {
      taken.value = seat;
      if (typeof seat === "string") return;
      if (leaving.signal.aborted) seat.leave();
      leaving.signal.addEventListener("abort", () => seat.leave());
    };
    takeKeys(() => (typeof taken.value === "string" ? undefined : taken.value), leaving.signal);
    reserveSeat()
      .then(Seat.take)
      .then(settle, () => settle("lost"));
    return () => leaving.abort();
  }, [attempt.value]);

  const state = typeof taken.value === "string" || taken.value.link.isOpen.value ? taken.value : "lost";
  const sitAgain = (): void => {
    taken.value = "seating";
    attempt.value++;
  };
  return (
    <Dialog title={gameName(game)} onClose={onClose}>
      <style>{parlourStyles + boardStyles + panelStyles}</style>
      <div class="parlour-head">
        {typeof state !== "string" && <Subtitle seat={state} />}
        <IconButton
          shape={isMuted.value ? "silence" : "sound"}
          label={t("menu.mute")}
          isPressed={isMuted.value}
          onClick={() => (isMuted.value = !isMuted.value)}
        />
      </div>
      {typeof state === "string" ? (
        <div class="parlour waiting" role="status">
          <p>{say(`link.${state}`)}</p>
          {state !== "seating" && (
            <button type="button" class="button primary" onClick={sitAgain}>
              {t("retry")}
            </button>
          )}
        </div>
      ) : (
        <div class="parlour">
          <PlayArea seat={state} onClose={onClose} />
          <Panels seat={state} />
        </div>
      )}
    </Dialog>
  );
}
