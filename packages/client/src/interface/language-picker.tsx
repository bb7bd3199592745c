import type { JSX } from "preact";
import { chooseLanguage, LANGUAGES, type Language, language, t } from "../text/language.ts";

export function LanguagePicker(): JSX.Element {
  return (
    <fieldset class="segments" aria-label={t("menu.language")}>
      {Object.entries(LANGUAGES).map(([tag, name]) => (
        <button
          key={tag}
          type="button"
          lang={tag}
          aria-pressed={language.value === tag}
          onClick={() => chooseLanguage(tag as Language)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
