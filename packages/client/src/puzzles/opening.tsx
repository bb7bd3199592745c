import { signal, useSignal } from "@preact/signals";
import type { PuzzleGame, TableSeat } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TroubleDialog } from "../interface/trouble-dialog.tsx";
import { postJson } from "../link/fetch-json.ts";
import { recallHero } from "../player/known-heroes.ts";
import { heroName } from "../player/preferences.ts";
import { t } from "../text/language.ts";
import type { Visit } from "../visit.ts";
import { gameName } from "./text/game-names.ts";

export interface ParlourProps {
  game: PuzzleGame;
  /** Undefined if the server cannot be reached. */
  reserveSeat: () => Promise<TableSeat | undefined>;
  onClose: () => void;
}

type Puzzles = typeof import("./parlour.tsx") & typeof import("./scroll.tsx");

const puzzles = signal<Puzzles | "failed" | undefined>(undefined);

/** All else about the puzzles is downloaded when a table or the scroll is first opened. */
function Late(props: { onClose: () => void; children: (loaded: Puzzles) => JSX.Element }): JSX.Element | undefined {
  useEffect(() => {
    Promise.all([import("./parlour.tsx"), import("./scroll.tsx")]).then(
      ([parlour, scroll]) => (puzzles.value = { ...parlour, ...scroll }),
      () => (puzzles.value = "failed"),
    );
  }, []);
  if (puzzles.value !== "failed") return puzzles.value && props.children(puzzles.value);
  return <TroubleDialog trouble="unreachable" onRetry={() => location.reload()} onLeave={props.onClose} />;
}

function LateParlour(props: ParlourProps): JSX.Element {
  return <Late onClose={props.onClose}>{({ Parlour }) => <Parlour {...props} />}</Late>;
}

export function WorldScroll({ visit: { journey } }: { visit: Visit }): JSX.Element | undefined {
  const close = (): void => {
    journey.isReadingScroll.value = false;
  };
  if (!journey.isReadingScroll.value) return undefined;
  return <Late onClose={close}>{({ Scroll }) => <Scroll onClose={close} />}</Late>;
}

/** The table that the hero has walked up to, if any. A hero that is hurt stands up, and its board waits for it. */
export function WorldTable({ visit: { table, link, readings } }: { visit: Visit }): JSX.Element | undefined {
  useEffect(() => {
    let before = readings.health.peek();
    return readings.health.subscribe((health) => {
      if (health < before) table.value = undefined;
      before = health;
    });
  }, [readings]);
  if (!table.value) return undefined;
  const { name, game } = table.value;
  const reserveSeat = (): Promise<TableSeat | undefined> => link.request("sit", { table: name });
  return <LateParlour key={name} game={game} reserveSeat={reserveSeat} onClose={() => (table.value = undefined)} />;
}

/** Runs are ranked under the hero whose name is in the title screen's field, if this browser has played it. */
export function TitleTables(): JSX.Element {
  const opened = useSignal<PuzzleGame | undefined>(undefined);
  const reserveSeat = (): Promise<TableSeat> => {
    const key = recallHero(heroName.value.trim() || t("title.namePlaceholder"))?.key;
    return postJson("api/tables", { game: opened.value, key });
  };
  return (
    <div class="pastimes">
      {(["tiles", "huarong"] as const).map((game) => (
        <button key={game} type="button" class="button" onClick={() => (opened.value = game)}>
          {gameName(game)}
        </button>
      ))}
      {opened.value && (
        <LateParlour game={opened.value} reserveSeat={reserveSeat} onClose={() => (opened.value = undefined)} />
      )}
    </div>
  );
}
