import type { JSX } from "preact";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../text/language.ts";
import { Segments } from "./segments.tsx";

export function LanguagePicker(): JSX.Element {
  return (
    <Segments
      label={t("menu.language")}
      choices={Object.keys(LANGUAGES) as Language[]}
      chosen={language.value}
      nameOf={(tag) => LANGUAGES[tag]}
      onChoose={chooseLanguage}
    />
  );
}
