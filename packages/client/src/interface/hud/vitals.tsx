import type { ArtManifest } from "@surefoot/protocol";
import { experienceFor, levelOf, maxHealthOf } from "@surefoot/world";
import type { JSX } from "preact";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { Face } from "../face.tsx";
import { Icon } from "../icon.tsx";

const LOW_SHARE = 0.3;

export function Vitals({ art, visit: { hero, journey, readings } }: { art: ArtManifest; visit: Visit }): JSX.Element {
  const progress = journey.progress.value;
  const maxHealth = maxHealthOf(progress);
  const share = readings.health.value / maxHealth;
  const level = levelOf(progress);
  const [begun, next] = [level, level + 1].map(experienceFor);
  return (
    <div class="vitals plaque">
      <Face art={art} look={hero.actor.nature.look} />
      <bdi>{hero.actor.entity.name}</bdi>
      <span class="coins" title={t("hud.coins")}>
        <Icon shape="coin" />
        <span class="unseen">{t("hud.coins")}</span>
        {progress.bag.coin ?? 0}
      </span>
      <span class="health" data-low={share < LOW_SHARE} style={{ "--share": share }}>
        <span class="unseen">{t("hud.health")}</span>
        {readings.health} / {maxHealth}
      </span>
      <span class="level">
        {t("journey.level", { level })}
        <progress aria-label={t("journey.experience")} max={next - begun} value={progress.experience - begun} />
      </span>
    </div>
  );
}
