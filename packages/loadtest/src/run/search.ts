import type { Trial, Verdict } from "../report/verdict.ts";

/** Runs of one load differ by more than this, so narrowing further would measure noise. */
const PRECISION = 0.05;

/** Doubles the players until a run fails, then bisects. Gives the largest run that passed, or else the last. */
export async function searchCapacity(
  { first, most }: { first: number; most: number },
  run: (players: number) => Promise<Verdict>,
  signal: AbortSignal,
): Promise<Verdict> {
  const trials: Trial[] = [];
  let best: Verdict | undefined;
  let passing = 0;
  let failing = Number.POSITIVE_INFINITY;
  for (let players = Math.min(first, most); ; ) {
    const verdict = await run(players).catch((error: unknown) => {
      if (signal.aborted && best) return best;
      throw error;
    });
    const { passed, moveLatencyMs, bots } = verdict;
    // A run that was cut short proves nothing.
    if (!signal.aborted) {
      trials.push({ players, passed, latencyP99Ms: moveLatencyMs.p99, botsWereBottleneck: bots.wereBottleneck });
      if (passed) [best, passing] = [verdict, players];
      else failing = players;
    }
    if (signal.aborted || passing === most || failing - passing <= Math.max(1, passing * PRECISION)) {
      return { ...(best ?? verdict), search: { mostPlayers: passing, trials } };
    }
    players = Number.isFinite(failing) ? Math.floor((passing + failing) / 2) : Math.min(most, 2 * players);
  }
}
