import type { Puzzle } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { play } from "../../sound/speaker.ts";
import type { Seat, Show } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { BoardView } from "./board-view.tsx";
import { OwnCounters, WatchedCounters } from "./counters.tsx";
import { Handles } from "./handles.tsx";
import { useHandling } from "./handling.tsx";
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
      {watched ? <WatchedCounters glimpse={watched} /> : <OwnCounters seat={seat} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keys that play it */}
      <div ref={stand} class="stand" role="application" tabIndex={0} aria-label={say(`keys.${puzzle.kind}`)}>
        <BoardView {...sight} />
        {win && !isAway && <Victory seat={seat} win={win} onClose={onClose} />}
      </div>
      <Handles seat={seat} />
    </div>
  );
}
