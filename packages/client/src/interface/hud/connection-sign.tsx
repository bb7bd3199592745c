import type { JSX } from "preact";
import type { Connection } from "../../link/session.ts";
import { t } from "../../text/language.ts";

interface SignProps {
  connection: Connection;
  /** A player is online only once there is a scene to play in. */
  isOnShow: boolean;
  onRetry: () => void;
}

export function ConnectionSign({ connection, isOnShow, onRetry }: SignProps): JSX.Element {
  const { phase } = connection;
  const state = phase === "stopped" ? "offline" : phase === "online" && isOnShow ? "online" : "reconnecting";
  const isArriving = state === "reconnecting" && phase !== "reconnecting";
  const context = phase === "reconnecting" && connection.isRestart ? "restart" : undefined;
  return (
    <div class="connection plaque" data-testid="connection" data-state={state} data-phase={phase} role="status">
      {t(isArriving ? "connection.entering" : `connection.${state}`, { context })}
      {phase === "reconnecting" && (
        <button type="button" class="button" onClick={onRetry}>
          {t("retry")}
        </button>
      )}
    </div>
  );
}
