import type { ArtManifest } from "@surefoot/protocol";
import { hindranceToBuying, WARES, type Ware } from "@surefoot/world";
import type { JSX } from "preact";
import { artUrl } from "../../art.ts";
import { announce } from "../../journey/announcements.ts";
import { t } from "../../text/language.ts";
import { itemEffect } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";
import { Icon } from "../icon.tsx";

/** What a pedlar sells. A ware that cannot be bought keeps the focus, and says why when it is pressed. */
export function Wares({ art, visit, sellerId }: { art: ArtManifest; visit: Visit; sellerId: number }): JSX.Element {
  const hindranceTo = (ware: Ware): ReturnType<typeof hindranceToBuying> =>
    hindranceToBuying(visit.journey.progress.value, ware);
  const ask = (ware: Ware): void => {
    const hindrance = hindranceTo(ware);
    if (hindrance) announce({ text: t(`journey.wares.${hindrance}`) });
    else visit.link.send("buy", { target: sellerId, item: ware.item });
  };
  return (
    <fieldset class="wares" aria-label={t("journey.wares.title")}>
      {WARES.map((ware) => (
        <button
          key={ware.item}
          type="button"
          class="button"
          aria-disabled={hindranceTo(ware) !== undefined}
          onClick={() => ask(ware)}
        >
          <img src={artUrl(art.icons[ware.item])} alt="" draggable={false} />
          {t(`items.${ware.item}`)}
          <b>
            <Icon shape="coin" />
            <span class="unseen">{t("hud.coins")}</span>
            {ware.price}
          </b>
          <small>{itemEffect(ware.item)}</small>
        </button>
      ))}
    </fieldset>
  );
}
