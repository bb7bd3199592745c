import type { Deal } from "@surefoot/protocol";
import {
  type Board,
  CLASSIC_LAYOUTS,
  type ClassicLayout,
  type Fault,
  FIRST_SOLDIER,
  type Step,
} from "@surefoot/puzzles";
import { language } from "../../text/language.ts";
import { chinese } from "./chinese.ts";
import { english } from "./english.ts";
import { phrasebook } from "./phrasebook.ts";

export const say = phrasebook("puzzles", english, chinese);

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

export function isHuarong(board: Board): boolean {
  return board.length === 20;
}

/** Its place in the texts' `figures`, where all soldiers are one. */
export function figureOf(piece: number): number {
  return Math.min(piece, FIRST_SOLDIER) - 1;
}

export function pieceName(board: Board, piece: number): string {
  return isHuarong(board) ? say(`figures.${figureOf(piece)}`) : String(piece);
}

export function moveInArrows(board: Board, move: readonly Step[]): string {
  return `${pieceName(board, move[0].piece)} ${move.map(({ direction }) => ARROWS[direction]).join("")}`;
}

export function moveInWords(board: Board, move: readonly Step[]): string {
  const way = move.map(({ direction }) => say(`ways.${direction}`)).join(say("ways.joint"));
  return say("move", { piece: pieceName(board, move[0].piece), way });
}

export function layoutName({ chineseName, englishName }: ClassicLayout): string {
  return language.value === "en" ? englishName : chineseName;
}

export function dealName({ source, id }: Pick<Deal, "source" | "id">): string {
  const layout = CLASSIC_LAYOUTS.find((classic) => classic.id === id);
  return layout ? layoutName(layout) : say(`sources.${source as Exclude<typeof source, "classic">}`);
}

export function faultInWords(fault: Fault, line?: number): string {
  const cause = say(`faults.${fault.code}`, { replace: fault });
  return line === undefined ? cause : say("faults.atLine", { line, cause });
}

export function clockText(elapsedMs: number, decimals = 0): string {
  const seconds = Math.floor((elapsedMs / 1000) * 10 ** decimals) / 10 ** decimals;
  return `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(decimals).padStart(decimals ? decimals + 3 : 2, "0")}`;
}
