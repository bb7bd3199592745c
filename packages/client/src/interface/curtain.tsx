import type { JSX } from "preact";
import { t } from "../text/language.ts";
import "./curtain.css";

/** The dark between two places. Its words appear only if the wait is long. */
export function Curtain({ isDrawn }: { isDrawn: boolean }): JSX.Element {
  return (
    <div class="curtain" data-drawn={isDrawn} role="status">
      {isDrawn && <p>{t("connection.entering")}</p>}
    </div>
  );
}
