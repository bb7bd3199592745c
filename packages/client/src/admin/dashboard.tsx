import { useSignal } from "@preact/signals";
import type { Overview, Sanction, Venue } from "@surefoot/protocol";
import type { JSX } from "preact";
import { LanguagePicker } from "../interface/language-picker.tsx";
import { AnnounceCard } from "./announce-card.tsx";
import { useFollowed } from "./api.ts";
import { Charts } from "./charts.tsx";
import { PlayersCard } from "./players-card.tsx";
import { ProblemsCard } from "./problems-card.tsx";
import { mergeOverviews, sinceQuery } from "./readings.ts";
import { RoomsCard } from "./rooms-card.tsx";
import { SanctionsCard } from "./sanctions-card.tsx";
import { say } from "./say.ts";
import { signOut } from "./sign-in-token.ts";

function troubleIn(overview: Overview | undefined): string | undefined {
  if (overview?.nodes.some(({ isStorageUp }) => !isStorageUp)) return say("troubles.storage");
  return overview?.silent.length ? say("troubles.silent", { nodes: overview.silent.join(", ") }) : undefined;
}

export function Dashboard(): JSX.Element {
  const { reply: overview, hasFailed } = useFollowed<Overview>("overview", {
    query: sinceQuery,
    merge: mergeOverviews,
  });
  const { reply: sanctions } = useFollowed<Sanction[]>("sanctions");
  const room = useSignal<Venue | undefined>(undefined);
  const trouble = hasFailed ? say("troubles.unreachable") : troubleIn(overview);
  return (
    <div class="dashboard">
      <header>
        <h1>{say("title")}</h1>
        <nav>
          <a href="./">{say("game")}</a>
          <a href="editor">{say("editor")}</a>
          <button type="button" onClick={signOut}>
            {say("signOut")}
          </button>
        </nav>
        <LanguagePicker />
      </header>
      <main>
        {trouble && (
          <p class="warning" role="alert">
            {trouble}
          </p>
        )}
        {overview && <Charts overview={overview} />}
        <div class="cards">
          <PlayersCard room={room} sanctions={sanctions ?? []} />
          <div>
            <AnnounceCard />
            <RoomsCard nodes={overview?.nodes} chosen={room} />
            <SanctionsCard sanctions={sanctions} />
          </div>
        </div>
        <ProblemsCard />
      </main>
    </div>
  );
}
