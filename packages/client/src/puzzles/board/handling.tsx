import { useSignal } from "@preact/signals";
import { type Board, columnsOf } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../player/preferences.ts";
import { strain, tapPiece } from "../play/gestures.ts";
import type { OwnBoard } from "../play/own-board.ts";
import type { Bearing } from "./board-view.tsx";
import { Drag, VECTORS } from "./drag.ts";
import { FreeCells, HintArrow } from "./marks.tsx";

/** A finger that moves less than this has tapped. */
const SLOP_PIXELS = 7;
const SHAKE = { rotate: ["0deg", "-3deg", "3deg", "-2deg", "0deg"] };

interface Handling {
  board: Board;
  bearingOf: (piece: number) => Bearing;
  children: JSX.Element;
}

/** What makes a `BoardView` the player's own: dragging, tapping, the selection and the hint. */
export function useHandling(own: OwnBoard): Handling {
  const held = useSignal<{ drag: Drag } | undefined>(undefined);
  const wasDragged = useRef(false);
  const board = held.value?.drag.board ?? own.board.value;
  const isHuarong = own.deal.puzzle.kind === "huarong";
  const notice = own.notice.value;

  useEffect(() => {
    const refused = document.querySelector(`.parlour .piece[data-piece="${notice?.piece}"]`);
    if (!reducedMotion.matches) refused?.animate(SHAKE, 260);
  }, [notice]);

  const grab = (down: PointerEvent, piece: number): void => {
    wasDragged.current = false;
    if (!own.isPlayable || !down.isPrimary || down.button !== 0) return;
    const element = down.currentTarget as HTMLElement;
    const start = own.record.board;
    const cellPixels = (element.parentElement as HTMLElement).clientWidth / columnsOf(start);
    const drag = new Drag(start, piece);
    const letGo = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const [x, y] = [clientX - down.clientX, clientY - down.clientY];
      wasDragged.current ||= Math.hypot(x, y) > SLOP_PIXELS;
      if (!wasDragged.current) return;
      if (isHuarong) own.selected.value = piece;
      drag.follow({ x: x / cellPixels, y: y / cellPixels });
      held.value = { drag };
    };
    const release = ({ type }: PointerEvent): void => {
      letGo.abort();
      held.value = undefined;
      if (type === "pointercancel" || !wasDragged.current || own.record.board !== start) return;
      const steps = drag.release();
      if (steps.length > 0) void own.play(steps, true);
      else if (!drag.hasMoved) strain(own, piece);
    };
    element.setPointerCapture(down.pointerId);
    element.addEventListener("pointermove", follow, letGo);
    element.addEventListener("pointerup", release, letGo);
    element.addEventListener("pointercancel", release, letGo);
  };

  const bearingOf = (piece: number): Bearing => {
    const lean = held.value?.drag.lean;
    const way = lean?.pieces.includes(piece) ? VECTORS[lean.direction] : undefined;
    return {
      isSelected: isHuarong ? own.selected.value === piece && own.isPlayable : undefined,
      lean: lean && way && { x: way.x * lean.cells, y: way.y * lean.cells },
      onPointerDown: (event) => grab(event, piece),
      // A click with no pointer behind it comes from a screen reader.
      onClick: ({ detail }) => own.isPlayable && (detail === 0 || !wasDragged.current) && tapPiece(own, piece),
    };
  };

  const children = (
    <>
      {isHuarong && own.isPlayable && !held.value && <FreeCells own={own} board={board} />}
      {own.hint.value && !held.value && <HintArrow board={board} steps={own.hint.value} />}
    </>
  );
  return { board, bearingOf, children };
}
