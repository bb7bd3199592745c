import type { Glimpse } from "@surefoot/protocol";
import { isSolved, type Puzzle } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { usesTouch } from "../../player/preferences.ts";
import { play } from "../../sound/speaker.ts";
import type { Seat, Show } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { BoardView } from "./board-view.tsx";
import { Counters } from "./counters.tsx";
import { useHandling } from "./handling.tsx";
import { ReelControls } from "./reel-controls.tsx";
import { Victory } from "./victory.tsx";

type Sight = Parameters<typeof BoardView>[0];

function sightOf(show: Show, puzzle: Puzzle): Sight {
  const at = show.reel.at.value;
  if (show.type !== "search") return { puzzle, board: show.record.boardAfter(at) };
  const { study } = show;
  const { board } = study.states[study.currentAt(at)];
  const costOf = (tile: number): number => study.costOf(board, tile);
  return { puzzle, board, bearingOf: (tile) => ({ badge: costOf(tile) > 0 ? `+${costOf(tile)}` : undefined }) };
}

function captionOf({ type, reel }: Show): string {
  const first = type === "search" ? 1 : 0;
  return say(`reel.${type}`, { at: reel.at.value + first, length: reel.length + first });
}

function WatchedCounters({ glimpse }: { glimpse: Glimpse }): JSX.Element {
  const seenAtMs = useMemo(() => performance.now(), [glimpse]);
  const runningMs = (): number => (isSolved(glimpse.puzzle, glimpse.board) ? 0 : performance.now() - seenAtMs);
  return <Counters {...glimpse} elapsedMs={() => glimpse.elapsedMs + runningMs()} />;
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
  const { notice, deal, shortest, win } = seat.own.value;
  const said = notice.value;
  const aim =
    shortest.value === "impossible"
      ? say("answer.impossible")
      : `${say(`aim.${deal.puzzle.kind}`)} ${seat.isGate ? say("aim.gate") : ""}`;
  return (
    <p class="remark" data-refusal={said?.isRefusal}>
      {(!said || said.isSpokenOnly) && !win.value && aim}
      <span role="status" class={said?.isSpokenOnly ? "unseen" : undefined}>
        {said?.text()}
      </span>
    </p>
  );
}

/** The board with its counters and controls: the player's own, or a replay, a search or another's game in its place. */
export function PlayArea({ seat, onClose }: { seat: Seat; onClose: () => void }): JSX.Element {
  const [own, show, watched] = [seat.own.value, seat.show.value, seat.link.watched.value];
  const { puzzle } = own.deal;
  const handling = useHandling(own);
  const sight: Sight = watched
    ? { puzzle: watched.puzzle, board: watched.board }
    : show
      ? sightOf(show, puzzle)
      : { puzzle, ...handling };
  const isAway = watched !== undefined || show !== undefined;
  const win = own.win.value;
  const stand = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (show?.type === "search") return;
    stand.current?.focus({ preventScroll: true });
    stand.current?.closest("dialog")?.scrollTo(0, 0);
  }, [own, show?.type, watched?.id]);
  useEffect(() => {
    if (isAway && show?.type !== "search") play("knock", 0.4, 0);
  }, [String(sight.board)]);

  return (
    <div class="play-area" data-showing={show?.type}>
      {watched ? (
        <WatchedCounters glimpse={watched} />
      ) : (
        <Counters
          puzzle={puzzle}
          moves={own.moves.value.length}
          steps={own.record.steps.length}
          shortest={own.shortest.value}
          elapsedMs={() => win?.elapsedMs ?? performance.now() - own.dealtAtMs}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys that play it */}
      <div ref={stand} class="stand" role="application" tabIndex={0} aria-label={say(`keys.${puzzle.kind}`)}>
        <BoardView {...sight} />
        {win && !isAway && <Victory seat={seat} win={win} onClose={onClose} />}
      </div>
      <div class="handles">
        {isAway ? (
          <div class="remark">
            <bdi>{show ? captionOf(show) : say("reel.watching", { name: watched?.hero?.name ?? say("guest") })}</bdi>
            <button type="button" class="button" onClick={() => seat.present(undefined)}>
              {say("reel.leave")}
            </button>
          </div>
        ) : (
          <OwnNotice seat={seat} />
        )}
        {show ? <ReelControls reel={show.reel} /> : !watched && <Actions seat={seat} />}
        {!usesTouch.value && !isAway && <p class="aside keys">{say(`keys.${puzzle.kind}`)}</p>}
      </div>
    </div>
  );
}
