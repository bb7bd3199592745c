import type { ArtManifest } from "@surefoot/protocol";
import { bestSpearOf, HERO_ABILITIES, ITEMS } from "@surefoot/world";
import type { JSX } from "preact";
import { artUrl } from "../../art.ts";
import { REMEDIES, takeRemedy } from "../../hero/remedies.ts";
import { announce } from "../../journey/announcements.ts";
import { t } from "../../text/language.ts";
import { itemEffect } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";

/** The remedies that the hero carries, and its best spear, which works by itself. */
export function Bag({ art, visit }: { art: ArtManifest; visit: Visit }): JSX.Element {
  const { bag } = visit.journey.progress.value;
  const spear = bestSpearOf(visit.journey.progress.value);
  const held = [...REMEDIES.filter((item) => bag[item]), ...(spear ? [spear] : [])];
  return (
    <fieldset class="bag" aria-label={t("journey.bag")}>
      {held.map((item) => {
        const { healing } = ITEMS[item];
        const text = t("journey.held", { item: t(`items.${item}`), effect: itemEffect(item) });
        const press = (): void => (healing ? takeRemedy(visit, item) : announce({ text, icon: item }));
        return (
          <button key={item} type="button" class="slot plaque" title={text} onClick={press}>
            <img src={artUrl(art.icons[item])} alt={text} draggable={false} />
            {healing > 0 && <kbd>{HERO_ABILITIES.length + 1 + REMEDIES.indexOf(item)}</kbd>}
            {healing > 0 && <b>{bag[item]}</b>}
          </button>
        );
      })}
    </fieldset>
  );
}
