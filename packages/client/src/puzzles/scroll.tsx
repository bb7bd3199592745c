import type { PuzzleRecords } from "@surefoot/protocol";
import type { JSX } from "preact";
import { Dialog } from "../interface/dialog.tsx";
import { useFetched } from "../interface/use-fetched.ts";
import { t } from "../text/language.ts";
import panelStyles from "./panels/panels.css" with { type: "text" };
import { Ranks } from "./panels/ranks.tsx";
import { gameName } from "./text/game-names.ts";
import { dealName, say } from "./text/say.ts";

/** The best runs on every ranked board that anyone has solved. */
export function Scroll({ onClose }: { onClose: () => void }): JSX.Element {
  const records = useFetched<PuzzleRecords>("api/records");
  const boards = records === "failed" ? undefined : records;
  return (
    <Dialog title={t("journey.scroll")} onClose={onClose}>
      <style>{panelStyles}</style>
      <p>{records === "failed" ? t("troubles.unreachable.title") : say("leaders.rule")}</p>
      {boards?.length === 0 && <p>{say("leaders.empty")}</p>}
      {boards?.map((board, index) => (
        <details key={`${board.game} ${board.id ?? board.source}`} class="chapter" open={index < 3}>
          <summary>
            {gameName(board.game)} · {dealName(board)}
          </summary>
          <Ranks leaders={board.leaders} />
        </details>
      ))}
    </Dialog>
  );
}
