import { useSignalEffect } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";
import type { JSX } from "preact";
import { artUrl } from "../../art.ts";
import { announcements } from "../../journey/announcements.ts";
import { hasWalked, usesTouch } from "../../player/preferences.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { Icon } from "../icon.tsx";

export function Hint({ visit: { company, hero } }: { visit: Visit }): JSX.Element | null {
  useSignalEffect(() => {
    if (hero.answer.value) hasWalked.value = true;
  });
  const hint = company.isPinging.value ? "ping" : !hasWalked.value && "walk";
  if (!hint) return null;
  return <p class="hint plaque">{t(`hints.${hint}`, { context: usesTouch.value ? "touch" : undefined })}</p>;
}

export function Announcements({ art, visit }: { art: ArtManifest; visit: Visit }): JSX.Element {
  return (
    <div class="announcements" role="status">
      {visit.journey.isStorageDown.value && <p class="plaque">{t("journey.storageDown")}</p>}
      {announcements.value.map(({ id, text, icon, isGrand }) => (
        <p key={id} class={isGrand ? "paper" : "plaque"}>
          {icon && <img src={artUrl(art.icons[icon])} alt="" />}
          {text}
        </p>
      ))}
    </div>
  );
}

/** Steering and a blow that lands speak for themselves. Every other answer is put into words. */
export function OutcomeNotice({ visit }: { visit: Visit }): JSX.Element {
  const answer = visit.hero.answer.value;
  const type = answer?.request.type;
  const isQuiet = !answer || type === "steer" || (answer.outcome === "ok" && type !== "click");
  return (
    <div class="outcome" data-testid="last-outcome" data-outcome={answer?.outcome} role="status">
      {!isQuiet && (
        <p key={answer.request.sequence} class="plaque">
          {t(`outcomes.${answer.outcome}`)}
        </p>
      )}
    </div>
  );
}

export function BackToHero({ visit: { camera } }: { visit: Visit }): JSX.Element | null {
  if (!camera.pannedTo.value) return null;
  return (
    <button type="button" class="button primary back-to-hero" onClick={() => camera.returnToHero()}>
      <Icon shape="target" />
      {t("hud.backToHero")}
    </button>
  );
}

export function Fallen({ visit }: { visit: Visit }): JSX.Element | null {
  if (!visit.readings.isDead.value) return null;
  return (
    <div class="fallen" role="alert">
      <h2>{t("hud.fallen")}</h2>
      <p>{t("hud.returning")}</p>
    </div>
  );
}
