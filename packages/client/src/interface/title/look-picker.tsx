import type { ArtManifest } from "@surefoot/protocol";
import { HERO } from "@surefoot/world";
import type { JSX } from "preact";
import { heroLookName } from "../../actors/nature.ts";
import { artUrl } from "../../art.ts";
import { heroLook } from "../../player/preferences.ts";
import { t } from "../../text/language.ts";

export function LookPicker({ art }: { art: ArtManifest }): JSX.Element {
  return (
    <fieldset>
      <legend class="caption">{t("title.look")}</legend>
      <div class="looks">
        {Array.from({ length: HERO.looks }, (_, look) => (
          <label key={look} title={t(`looks.${look}`)}>
            <input
              class="unseen"
              type="radio"
              name="look"
              checked={heroLook.value === look}
              onChange={() => (heroLook.value = look)}
            />
            <img src={artUrl(art.looks[heroLookName(look)].portrait)} alt={t(`looks.${look}`)} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
