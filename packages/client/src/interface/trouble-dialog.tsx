import type { JSX } from "preact";
import type { Trouble } from "../link/session.ts";
import { t } from "../text/language.ts";
import { Dialog } from "./dialog.tsx";

interface TroubleProps {
  trouble: Trouble | "no-graphics";
  retriesItself?: boolean;
  onRetry: () => void;
  onLeave?: () => void;
}

export function TroubleDialog({ trouble, retriesItself, onRetry, onLeave }: TroubleProps): JSX.Element {
  return (
    <Dialog title={t(`troubles.${trouble}.title`)}>
      <p>
        {t(`troubles.${trouble}.advice`)} {retriesItself && t("troubles.retrying")}
      </p>
      <div class="choices">
        <button type="button" class="button primary" onClick={onRetry}>
          {t(trouble === "displaced" ? "troubles.playHere" : "retry")}
        </button>
        {onLeave && (
          <button type="button" class="button" onClick={onLeave}>
            {t("troubles.back")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
