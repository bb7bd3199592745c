import { useSignal } from "@preact/signals";
import type { ArtManifest, Leaderboards as Boards } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { fetchJson } from "../../link/fetch-json.ts";
import { t } from "../../text/language.ts";
import { Segments } from "../segments.tsx";
import { HeroRow } from "./hero-row.tsx";

const BOARDS = ["experience", "hunted", "coins"] as const;

export function Leaderboards({ art }: { art: ArtManifest }): JSX.Element {
  const boards = useSignal<Boards | "failed" | undefined>(undefined);
  const chosen = useSignal<keyof Boards>("experience");
  useEffect(() => {
    fetchJson<Boards>("api/leaderboards").then(
      (fetched) => (boards.value = fetched),
      () => (boards.value = "failed"),
    );
  }, []);
  if (boards.value === "failed") return <p>{t("troubles.unreachable.title")}</p>;
  const rows = boards.value?.[chosen.value];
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
