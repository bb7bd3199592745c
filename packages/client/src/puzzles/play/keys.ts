import type { Direction } from "@surefoot/puzzles";
import { pressArrow, selectNext } from "./gestures.ts";
import type { OwnBoard } from "./own-board.ts";
import type { Reel } from "./reel.ts";
import type { Seat } from "./seat.ts";

/** By position on the keyboard, as when walking. */
const WAYS: Partial<Record<string, Direction>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};

type Action = (() => unknown) | undefined;

function reelAction(reel: Reel, { code }: KeyboardEvent): Action {
  if (WAYS[code] === "left") return () => reel.seek(reel.at.value - 1);
  if (WAYS[code] === "right") return () => reel.seek(reel.at.value + 1);
  return code === "Space" ? () => (reel.isPlaying.value ? reel.pause() : reel.play()) : undefined;
}

function boardAction(own: OwnBoard, { code, key, shiftKey }: KeyboardEvent): Action {
  const direction = WAYS[code];
  if (direction) return () => pressArrow(own, direction);
  if (code === "Space" && own.deal.puzzle.kind === "huarong") return () => selectNext(own, shiftKey ? -1 : 1);
  if (key.toLowerCase() === "z" || key === "Backspace") return () => own.undo(false);
  return key.toLowerCase() === "h" ? () => own.askForHint() : undefined;
}

function actionOf(seat: Seat, event: KeyboardEvent): Action {
  const { code, altKey, ctrlKey, metaKey } = event;
  const [show, watched, own] = [seat.show.value, seat.link.watched.value, seat.own.value];
  if (code === "Escape") return show || watched ? () => seat.present(undefined) : undefined;
  const isTaken = (event.target as Element).closest(code === "Space" ? "input, select, button" : "input, select");
  if (isTaken || altKey || ((ctrlKey || metaKey) && event.key !== "z") || watched) return undefined;
  if (show) return reelAction(show.reel, event);
  return own.isPlayable ? boardAction(own, event) : undefined;
}

/** Takes every key before the world can, wherever the focus is: a control that vanishes leaves it on the page. */
export function takeKeys(seatNow: () => Seat | undefined, signal: AbortSignal): void {
  const press = (event: KeyboardEvent): void => {
    event.stopPropagation();
    const seat = seatNow();
    const action = seat && actionOf(seat, event);
    if (!action) return;
    event.preventDefault();
    action();
  };
  addEventListener("keydown", press, { signal, capture: true });
}
