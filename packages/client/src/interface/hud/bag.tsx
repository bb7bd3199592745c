import type { ArtManifest } from "@surefoot/protocol";
import { HERO_ABILITIES, ITEM_IDS, ITEMS } from "@surefoot/world";
import type { JSX } from "preact";
import { artUrl } from "../../art.ts";
import { REMEDIES, takeRemedy } from "../../hero/remedies.ts";
import { announce } from "../../journey/announcements.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";

/** The remedies that the hero carries, and its best spear, which works by itself. */
export function Bag({ art, visit }: { art: ArtManifest; visit: Visit }): JSX.Element {
  const { bag } = visit.journey.progress.value;
  const spear = ITEM_IDS.findLast((item) => bag[item] && ITEMS[item].might > 1);
  const held = [...REMEDIES.filter((item) => bag[item]), ...(spear ? [spear] : [])];
  return (
    <fieldset class="bag" aria-label={t("journey.bag")}>
      {held.map((item) => {
        const { healing, might } = ITEMS[item];
        const values = { item: t(`items.${item}`), healing, percent: Math.round(100 * (might - 1)) };
        const text = t(healing ? "journey.heals" : "journey.strengthens", values);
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
