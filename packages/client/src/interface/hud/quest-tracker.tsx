import { useSignal } from "@preact/signals";
import { questOf, stepOf } from "@surefoot/world";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../text/language.ts";
import { mapName, questText } from "../../text/names.ts";
import type { Visit } from "../../visit.ts";

function Countdown({ visit: { hero }, endsMs }: { visit: Visit; endsMs: number }): JSX.Element {
  const secondsLeft = (): number => Math.max(0, Math.ceil((endsMs - hero.actor.timeMs) / 1000));
  const seconds = useSignal(secondsLeft());
  useEffect(() => {
    const timer = setInterval(() => (seconds.value = secondsLeft()), 100);
    return () => clearInterval(timer);
  }, [endsMs]);
  return (
    <p class="countdown" role="timer">
      {t("journey.race.left", { seconds: seconds.value })}
    </p>
  );
}

/** It stays away in a map that has nothing to do with the quest and no way toward it. */
export function QuestTracker({ visit }: { visit: Visit }): JSX.Element | null {
  const { journey, reply } = visit;
  const progress = journey.progress.value;
  const quest = questOf(progress);
  const step = stepOf(progress);
  const isHere = step?.map === reply.map.id;
  if (!quest || !step || (!isHere && !journey.objective.value)) return null;
  const tip = isHere ? questText(quest.id, `${progress.step}.tip`) : t("journey.elsewhere", { map: mapName(step.map) });
  const endsMs = journey.raceEndsMs.value;
  return (
    <section key={`${quest.id} ${progress.step}`} class="tracker plaque" aria-label={t("journey.quest")}>
      <h2>{questText(quest.id, "title")}</h2>
      <p role="status">
        {questText(quest.id, `${progress.step}.goal`)}{" "}
        {"count" in step && step.count > 1 && <b>{`${progress.count}/${step.count}`}</b>}
      </p>
      {endsMs === undefined ? tip && <small>{tip}</small> : <Countdown visit={visit} endsMs={endsMs} />}
    </section>
  );
}
