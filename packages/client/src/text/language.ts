import { effect, signal } from "@preact/signals";
import i18next, { type TOptions } from "i18next";
import { recall, remember } from "../player/storage.ts";
import { chinese } from "./chinese.ts";
import { english } from "./english.ts";

/** Each in its own words. */
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" } as const;
export type Language = keyof typeof LANGUAGES;

export type Paths<Texts> = {
  [Key in keyof Texts & string]: Texts[Key] extends string
    ? Key
    : `${Key}.${Texts[Key] extends string[] ? number : Paths<Texts[Key]>}`;
}[keyof Texts & string];

export type TextKey = Paths<typeof english>;

const preferred = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag));

export const language = signal(recall<Language>("language") ?? (preferred?.startsWith("zh") ? "zh-CN" : "en"));

export function chooseLanguage(chosen: Language): void {
  language.value = chosen;
  remember("language", chosen);
}

void i18next.init({
  resources: { en: { translation: english }, "zh-CN": { translation: chinese } },
  fallbackLng: "en",
  initAsync: false,
  // Texts only ever become text nodes.
  interpolation: { escapeValue: false },
});

/** A component that calls this is drawn again when the language changes. */
export function t(key: TextKey, values: TOptions = {}): string {
  return i18next.t(key, { ...values, lng: language.value });
}

effect(() => {
  document.documentElement.lang = language.value;
  document.title = t("game.name");
});
