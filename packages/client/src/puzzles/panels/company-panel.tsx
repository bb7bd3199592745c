import type { JSX } from "preact";
import type { Seat } from "../play/seat.ts";
import { say } from "../text/say.ts";
import { BoardCard } from "./board-card.tsx";

export function CompanyPanel({ seat }: { seat: Seat }): JSX.Element {
  const { company, watched } = seat.link;
  if (company.value.length === 0) return <p class="aside">{say("company.empty")}</p>;
  return (
    <div class="cards">
      {company.value.map((glimpse) => (
        <BoardCard
          key={glimpse.id}
          board={glimpse.board}
          name={glimpse.hero?.name ?? say("guest")}
          note={say("company.moves", { moves: glimpse.moves })}
          isChosen={watched.value?.id === glimpse.id}
          onChoose={() => seat.watch(glimpse)}
        />
      ))}
    </div>
  );
}
