import { phrasebook } from "../../puzzles/text/phrasebook.ts";
import { language } from "../../text/language.ts";
import { chinese } from "./chinese.ts";
import { CHINESE_ART_NAMES } from "./chinese-art.ts";
import { english } from "./english.ts";

export const say = phrasebook("editor", english, chinese);

/** What a tileset calls a terrain or a piece of scenery. Only the game's own are translated. */
export function artName(given: string): string {
  return (language.value === "zh-CN" && CHINESE_ART_NAMES.get(given)) || given.replaceAll("-", " ");
}

export function momentText(moment: number | string): string {
  return new Date(moment).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}
