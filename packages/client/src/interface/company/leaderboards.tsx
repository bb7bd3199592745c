import { useSignal } from "@preact/signals";
import type { ArtManifest, Leaderboards as Boards } from "@surefoot/protocol";
import type { JSX } from "preact";
import { t } from "../../text/language.ts";
import { Segments } from "../segments.tsx";
import { useFetched } from "../use-fetched.ts";
import { HeroRow } from "./hero-row.tsx";

const BOARDS = ["experience", "hunted", "coins"] as const;

export function Leaderboards({ art }: { art: ArtManifest }): JSX.Element {
  const boards = useFetched<Boards>("api/leaderboards");
  const chosen = useSignal<keyof Boards>("experience");
  if (boards === "failed") return <p>{t("troubles.unreachable.title")}</p>;
  const rows = boards?.[chosen.value];
  return (
    <>
      <Segments
        label={t("leaders.title")}
        choices={BOARDS}
        chosen={chosen.value}
        nameOf={(board) => t(`leaders.${board}`)}
        onChoose={(board) => (chosen.value = board)}
      />
      {rows?.length === 0 && <p>{t("leaders.empty")}</p>}
      <ol class="heroes ranked">
        {rows?.map((hero) => (
          <HeroRow key={hero.id} art={art} hero={hero}>
            <b>{hero.score}</b>
          </HeroRow>
        ))}
      </ol>
    </>
  );
}
