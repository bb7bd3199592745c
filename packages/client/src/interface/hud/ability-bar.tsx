import type { ArtManifest } from "@surefoot/protocol";
import { ABILITIES, HERO_ABILITIES, type HeroAbilityId } from "@surefoot/world";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { artUrl } from "../../art.ts";
import { invokeAbility } from "../../hero/aiming.ts";
import { t } from "../../text/language.ts";
import type { Visit } from "../../visit.ts";

/** A shade that drains away by a CSS animation, begun as far in as the cooldown already is. */
function Cooldown({ visit: { hero }, ability }: { visit: Visit; ability: HeroAbilityId }): JSX.Element {
  const usedAtMs = hero.usedAtMs.value[ability];
  const { cooldownMs } = ABILITIES[ability];
  const spentMs = useMemo(() => cooldownMs - hero.cooldownLeftMs(ability), [usedAtMs]);
  const style = { animationDuration: `${cooldownMs}ms`, animationDelay: `${-spentMs}ms` };
  return <span key={usedAtMs} class="cooldown" style={style} />;
}

export function AbilityBar({ art, visit }: { art: ArtManifest; visit: Visit }): JSX.Element {
  return (
    <fieldset class="abilities" aria-label={t("abilities.label")}>
      {HERO_ABILITIES.map((ability, index) => (
        <button
          key={ability}
          type="button"
          class="ability plaque"
          aria-keyshortcuts={String(index + 1)}
          // A second finger makes no click, and the first may be busy steering.
          onPointerDown={(event) => event.button === 0 && invokeAbility(visit, ability)}
          // A click with no pointer behind it comes from a key or a screen reader.
          onClick={({ detail }) => detail === 0 && invokeAbility(visit, ability)}
        >
          <img class="ability-icon" src={artUrl(art.icons[ability])} alt="" draggable={false} />
          <Cooldown visit={visit} ability={ability} />
          <kbd>{index + 1}</kbd>
          <small>{t(`abilities.${ability}`)}</small>
        </button>
      ))}
    </fieldset>
  );
}
