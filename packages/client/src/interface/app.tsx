import { signal } from "@preact/signals";
import type { ArtManifest } from "@surefoot/protocol";
import type { JSX } from "preact";
import { loadArt } from "../art.ts";
import { barrier } from "../host/barrier.ts";
import { BarrierDialog } from "../host/barrier-dialog.tsx";
import { type Entry, readAddress, writeAddress } from "../player/address.ts";
import { Curtain } from "./curtain.tsx";
import { TitleScreen } from "./title/title-screen.tsx";
import { TroubleDialog } from "./trouble-dialog.tsx";

const { name, map, party } = readAddress();
const entry = signal<Entry | undefined>(name ? { name, map, party } : undefined);
const art = signal<ArtManifest | undefined>(undefined);
const play = signal<typeof import("./play-screen.tsx") | undefined>(undefined);
const hasFailed = signal(false);

/** The game loads behind the title screen. Phaser is a download of its own, so that joining need not wait for it. */
async function load(): Promise<void> {
  try {
    await Promise.all([
      loadArt().then((loaded) => (art.value = loaded)),
      import("./play-screen.tsx").then((loaded) => (play.value = loaded)),
      import("../stage/stage.ts"),
    ]);
  } catch {
    hasFailed.value = true;
  }
}

void load();

function leave(): void {
  writeAddress({ map: undefined, name: undefined, party: undefined });
  entry.value = undefined;
}

export function App(): JSX.Element {
  if (barrier.value) return <BarrierDialog barrier={barrier.value} />;
  // A browser remembers that a module failed to load, so only a reload can try again.
  if (hasFailed.value) return <TroubleDialog trouble="unreachable" onRetry={() => location.reload()} />;
  if (!art.value) return <Curtain isDrawn />;
  if (!entry.value) return <TitleScreen art={art.value} onEnter={(chosen) => (entry.value = chosen)} />;
  if (!play.value) return <Curtain isDrawn />;
  return <play.value.PlayScreen art={art.value} entry={entry.value} onLeave={leave} />;
}
