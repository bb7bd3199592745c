import type { ArtManifest } from "@surefoot/protocol";
import { maxHealthOf } from "@surefoot/world";
import type { JSX } from "preact";
import { artUrl } from "../../art.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { Icon } from "../icon.tsx";

const LOW_SHARE = 0.3;

export function Vitals({ art, visit: { hero, link, readings } }: { art: ArtManifest; visit: Visit }): JSX.Element {
  const progress = link.progress.value;
  const maxHealth = maxHealthOf(progress);
  const share = readings.health.value / maxHealth;
  return (
    <div class="vitals plaque">
      <span class="face">
        <img src={artUrl(art.looks[hero.actor.nature.look].portrait)} alt="" />
      </span>
      <bdi>{hero.actor.entity.name}</bdi>
      <span class="coins" title={t("hud.coins")}>
        <Icon shape="coin" />
        <span class="unseen">{t("hud.coins")}</span>
        {progress.bag.coin ?? 0}
      </span>
      <span class="health" data-low={share < LOW_SHARE} style={{ "--share": share }} title={t("hud.health")}>
        <span class="unseen">{t("hud.health")}</span>
        {readings.health} / {maxHealth}
      </span>
    </div>
  );
}
