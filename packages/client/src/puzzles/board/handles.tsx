import type { Glimpse } from "@surefoot/protocol";
import type { JSX } from "preact";
import { usesTouch } from "../../player/preferences.ts";
import { SolverAnswer } from "../panels/solver-panel.tsx";
import type { Seat, Show } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { ReelControls } from "./reel-controls.tsx";

function captionOf({ type, reel }: Show): string {
  return say(`reel.${type}`, { at: reel.at.value + 1, length: reel.length + 1 });
}

function watchingCaptionOf({ hero, playback }: Glimpse): string {
  return say("reel.watching", { name: hero?.name ?? say("guest"), context: playback });
}

function Actions({ seat }: { seat: Seat }): JSX.Element {
  const own = seat.own.value;
  const actions: [text: string, act: () => unknown][] = own.win.value
    ? [
        [say("victory.mine"), () => seat.replay()],
        [say("victory.best"), () => seat.solve({ from: "start" })],
      ]
    : [
        [say("undo"), () => own.undo(false)],
        [say("restart"), () => own.undo(true)],
        [say("hint"), () => own.askForHint()],
      ];
  return (
    <div class="row">
      {actions.map(([text, act]) => (
        // A pointer leaves the focus on the board, where the space bar belongs.
        <button key={text} type="button" class="button" onMouseDown={(event) => event.preventDefault()} onClick={act}>
          {text}
        </button>
      ))}
    </div>
  );
}

function OwnNotice({ seat }: { seat: Seat }): JSX.Element {
  const { notice, deal, shortest } = seat.own.value;
  const said = notice.value;
  const aim =
    shortest.value === "impossible"
      ? say("answer.impossible")
      : `${say(`aim.${deal.puzzle.kind}`)} ${seat.isGate ? say("aim.gate") : ""}`;
  return (
    <p class="remark" data-refusal={said?.isRefusal}>
      {(!said || said.isSpokenOnly) && aim}
      <span role="status" class={said?.isSpokenOnly ? "unseen" : undefined}>
        {said?.text()}
      </span>
    </p>
  );
}

/** What is said and offered under the board. */
export function Handles({ seat }: { seat: Seat }): JSX.Element {
  const [show, watched] = [seat.show.value, seat.link.watched.value];
  if (!show && !watched) {
    return (
      <div class="handles">
        {seat.own.value.win.value ? <SolverAnswer seat={seat} /> : <OwnNotice seat={seat} />}
        <Actions seat={seat} />
        {!usesTouch.value && <p class="aside keys">{say(`keys.${seat.own.value.deal.puzzle.kind}`)}</p>}
      </div>
    );
  }
  return (
    <div class="handles">
      <div class="remark">
        <bdi>{show ? captionOf(show) : watched && watchingCaptionOf(watched)}</bdi>
        <button type="button" class="button" onClick={() => seat.present(undefined)}>
          {say("reel.leave")}
        </button>
      </div>
      {show && <ReelControls reel={show.reel} />}
    </div>
  );
}
