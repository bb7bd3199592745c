import type { Board } from "../board.ts";
import { CAO_CAO, CELL_COUNT, FIRST_GENERAL, FIRST_SOLDIER } from "./rules.ts";

export interface ClassicLayout {
  id: string;
  chineseName: string;
  englishName: string;
  board: Board;
  /** Short enough for a beginner. */
  easy: boolean;
}

/**
 * The layouts are traditional. Their Chinese names come from 發芽網 (fayaa.com) and its contributors, as collected by
 * Simon Hung; the selection follows Yong Su's `klotski`.
 *
 * Rows run from the top: `#` is Cao Cao, `|` a standing general, `=` a lying one, `o` a soldier and `.` a free cell.
 */
const DRAWINGS: [chineseName: string, englishName: string, rows: string, level?: "easy"][] = [
  ["横刀立马", "Blade at the Ready", "|##| |##| |==| |oo| o..o"],
  ["指挥若定", "Calm Command", "|##| |##| o==o |oo| |..|"],
  ["将拥曹营", "Generals Round the Camp", ".##. |##| |||| o||o ==oo"],
  ["齐头并进", "Marching Abreast", "|##| |##| oooo |==| |..|"],
  ["兵分三路", "Three Columns", "o##o |##| |==| |oo| |..|"],
  ["雨声淅沥", "Patter of Rain", "|##o |##o |==| ||.| o|.o"],
  ["左右布兵", "Troops on Both Flanks", "o##o o##o |||| |||| .==."],
  ["桃花园中", "In the Peach Garden", "o##o |##| |||| o||o .==."],
  ["一路进军", "The Long Advance", "|##o |##o |||o |||o .==."],
  ["一路顺风", "Fair Wind", "|##o |##o |==| |o|| .o|."],
  ["围而不歼", "Besieged but Spared", "|##o |##o |==o |||o .||."],
  ["捷足先登", "The Swift Arrive First", "o##o o##o .==. |||| ||||", "easy"],
  ["插翅难飞", "Not Even with Wings", "|##o |##o ==oo |==| |..|"],
  ["守口如瓶一", "Sealed Lips I", "|##| |##| o|.o o|.o ===="],
  ["守口如瓶二", "Sealed Lips II", "o##o |##| ||.| o|.o ===="],
  ["双将挡路", "Two Generals Bar the Way", "|##o |##o |==| |==| o..o"],
  ["横马当关", "Horsemen at the Pass", "|##| |##| ==== o|.o o|.o"],
  ["层层设防一", "Line upon Line I", "|##| |##| o==o o==o .==."],
  ["层层设防二", "Line upon Line II", "o##o |##| |==| o==o .==."],
  ["兵挡将阻", "Blocked at Every Rank", "o##| o##| |==o |==o .==."],
  ["堵塞要道", "Roadblock", "o##o o##o ||== ||== .==."],
  ["瓮中之鳖", "Turtle in a Jar", "|##| |##| ==== o==o o..o"],
  ["层峦叠嶂", "Peak upon Peak", "|##| |##| o==o ==== o..o"],
  ["水泄不通", "Watertight", "|##o |##o ==== ==== o..o"],
  ["四路进兵", "Attack on Four Roads", "o##o o##o |.== |.== ===="],
  ["入地无门", "Nowhere to Hide", "|##o |##o o==o ==== .==."],
  ["勇闯五关", "Through Five Passes", "o##o o##o ==== ==== .==."],
  ["四面楚歌", "Foes on Every Side", "|oo| |##| o##| |==| |..o"],
  ["前呼后拥", "With Full Escort", "oo## ==## ==== ==== ..oo", "easy"],
  ["兵临曹营", "Troops at the Camp", "o##o o##o |==| |||| .||."],
  ["五将逼宫", "Five Storm the Palace", "==== |##| |##| o==o o..o"],
  ["前挡后阻", "Barred Front and Rear", "##== ##|o |||o ||oo .==."],
  ["近在咫尺", "So Near", "o||| o||| ==oo ==## ..##"],
  ["走投无路", "No Way Out", "|##| |##| ||o| ||o| o..o"],
  ["比翼横空", "Wing to Wing", "==## ==## ==== o.o| o.o|", "easy"],
  ["夹道藏兵", "Roadside Ambush", "##o| ##o| ==== ==== o..o"],
  ["屯兵东路", "Camped on the East Road", "##|| ##|| ==oo ||oo ||.."],
  ["四将连关", "Four Hold the Pass", "##== ##== ||== ||oo o..o"],
  ["峰回路转", "The Winding Road", "ooo| ##|| ##|| .==| .o=="],
  ["云遮雾障", "Cloud and Mist", "|##| |##| |==o |==o o..o"],
];

/** Lying generals are numbered first, so that the first general, Guan Yu, lies across the road as tradition has it. */
function boardOf(rows: string): Board {
  const marks = [...rows.replaceAll(" ", "")];
  const board = new Array<number>(CELL_COUNT).fill(0);
  const place = (mark: string, firstPiece: number, offsets: number[]): number => {
    let piece = firstPiece;
    marks.forEach((found, cell) => {
      if (found !== mark || board[cell] !== 0) return;
      for (const offset of offsets) board[cell + offset] = piece;
      piece++;
    });
    return piece;
  };
  place("#", CAO_CAO, [0, 1, 4, 5]);
  const firstStanding = place("=", FIRST_GENERAL, [0, 1]);
  place("|", firstStanding, [0, 4]);
  place("o", FIRST_SOLDIER, [0]);
  return board;
}

export const CLASSIC_LAYOUTS: readonly ClassicLayout[] = DRAWINGS.map(([chineseName, englishName, rows, level]) => ({
  id: englishName.toLowerCase().replaceAll(" ", "-"),
  chineseName,
  englishName,
  board: boardOf(rows),
  easy: level === "easy",
}));
