import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { lessonsLearnt, usesTouch } from "../../player/preferences.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";
import { Icon } from "../icon.tsx";

/** Each hint stays until the player has made a request of one of its types. */
const LESSONS = [
  { name: "walk", learntBy: ["click", "steer"] },
  { name: "fight", learntBy: ["attack", "use"] },
] as const;

export function Hint({ visit }: { visit: Visit }): JSX.Element | null {
  useSignalEffect(() => {
    const type = visit.hero.answer.value?.request.type;
    if (LESSONS.at(lessonsLearnt.peek())?.learntBy.some((teaching) => teaching === type)) lessonsLearnt.value++;
  });
  const lesson = LESSONS.at(lessonsLearnt.value);
  if (!lesson) return null;
  return (
    <p key={lesson.name} class="hint paper" data-lesson={lesson.name}>
      {t(`hints.${lesson.name}`, { context: usesTouch.value ? "touch" : undefined })}
    </p>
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
