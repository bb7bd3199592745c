import { useSignal } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Session } from "../link/session.ts";
import type { Entry } from "../player/address.ts";
import { fetchAhead } from "../stage/head-start.ts";
import type { Stage } from "../stage/stage.ts";
import { Curtain } from "./curtain.tsx";
import { ConnectionSign } from "./hud/connection-sign.tsx";
import { Hud } from "./hud/hud.tsx";
import { TroubleDialog } from "./trouble-dialog.tsx";
import "./play-screen.css";

let opening: Promise<Stage> | undefined;

interface PlayProps {
  art: ArtManifest;
  entry: Entry;
  onLeave: () => void;
}

export function PlayScreen({ art, entry, onLeave }: PlayProps): JSX.Element {
  const session = useMemo(() => new Session(entry), [entry]);
  const stage = useSignal<Stage | undefined>(undefined);
  const hasNoStage = useSignal(false);
  const scene = useRef<HTMLDivElement>(null);
  const visit = session.visit.value;
  const connection = session.connection.value;

  useLayoutEffect(() => {
    opening ??= import("../stage/stage.ts").then(({ Stage }) => Stage.open(art));
    opening.then(
      (opened) => {
        scene.current?.append(opened.canvas);
        stage.value = opened;
      },
      () => (hasNoStage.value = true),
    );
    return () => session.end();
  }, [session]);
  useLayoutEffect(() => {
    if (visit && !stage.value) fetchAhead(art, visit);
    stage.value?.show(visit);
    return () => stage.value?.show(undefined);
  }, [stage.value, visit]);

  const isBetweenPlaces = !visit?.isOnShow.value || connection.phase === "travelling";
  return (
    <main class="play">
      <div class="scene" ref={scene} />
      {/* A new curtain lifts, which hides the cut when the hero is put somewhere else. */}
      <Curtain key={visit?.readings.warps.value} isDrawn={isBetweenPlaces} />
      {visit?.isOnShow.value && (
        <Hud key={visit.reply.seat.sessionId} art={art} visit={visit} session={session} onLeave={onLeave} />
      )}
      <ConnectionSign connection={connection} isOnShow={!isBetweenPlaces} onRetry={() => session.retry()} />
      {hasNoStage.value && <TroubleDialog trouble="no-graphics" onRetry={() => location.reload()} onLeave={onLeave} />}
      {connection.phase === "stopped" && (
        <TroubleDialog
          trouble={connection.trouble}
          retriesItself={connection.retries}
          onRetry={() => session.retry()}
          onLeave={onLeave}
        />
      )}
    </main>
  );
}
