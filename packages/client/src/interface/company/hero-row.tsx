import type { ArtManifest, HeroCard } from "@surefoot/protocol";
import type { ComponentChildren, JSX } from "preact";
import { heroLookName } from "../../actors/nature.ts";
import { artUrl } from "../../art.ts";
import { t } from "../../text/language.ts";
import "./company.css";

interface RowProps {
  art: ArtManifest;
  hero: HeroCard;
  children?: ComponentChildren;
}

export function HeroRow({ art, hero: { name, look, level }, children }: RowProps): JSX.Element {
  return (
    <li class="hero-row">
      <img src={artUrl(art.looks[heroLookName(look)].portrait)} alt="" />
      <bdi>{name}</bdi>
      <small>{t("journey.level", { level })}</small>
      {children}
    </li>
  );
}
