import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Seat } from "../play/seat.ts";
import { SearchPanel } from "../search/search-panel.tsx";
import { say } from "../text/say.ts";
import { CompanyPanel } from "./company-panel.tsx";
import { LayoutsPanel } from "./layouts-panel.tsx";
import { LeadersPanel } from "./leaders-panel.tsx";
import { RecordPanel } from "./record-panel.tsx";
import { ShufflesPanel } from "./shuffles-panel.tsx";
import { SolverPanel } from "./solver-panel.tsx";

function BoardsPanel({ seat }: { seat: Seat }): JSX.Element {
  const isTiles = seat.own.value.deal.puzzle.kind === "tiles";
  if (!seat.isGate) return isTiles ? <ShufflesPanel seat={seat} /> : <LayoutsPanel seat={seat} />;
  return (
    <>
      <p>{say("boards.gate")}</p>
      <button type="button" class="button" onClick={() => seat.deal({ source: "easy" })}>
        {say("boards.again")}
      </button>
      <LeadersPanel seat={seat} />
    </>
  );
}

const PANELS = {
  boards: BoardsPanel,
  record: RecordPanel,
  solver: SolverPanel,
  search: SearchPanel,
  company: CompanyPanel,
  leaders: LeadersPanel,
};
type Tab = keyof typeof PANELS;

export function Panels({ seat }: { seat: Seat }): JSX.Element {
  const chosen = useSignal<Tab>("boards");
  const isTiles = seat.own.value.deal.puzzle.kind === "tiles";
  const tabs = (Object.keys(PANELS) as Tab[]).filter((tab) =>
    tab === "search" ? isTiles : tab !== "leaders" || !seat.isGate,
  );
  const others = seat.link.company.value.length;
  const Panel = PANELS[chosen.value];
  return (
    <div class="panels">
      <nav>
        {tabs.map((tab) => (
          <button key={tab} type="button" aria-pressed={chosen.value === tab} onClick={() => (chosen.value = tab)}>
            {say(`tabs.${tab}`)}
            {tab === "company" && others > 0 && <small>{others}</small>}
          </button>
        ))}
      </nav>
      <section class="panel" aria-label={say(`tabs.${chosen.value}`)}>
        <Panel seat={seat} />
      </section>
    </div>
  );
}
