import { TICK_MS } from "@surefoot/protocol";
import { amount, percent } from "./figures.ts";
import type { Report } from "./report.ts";

/** Work that is under way at either end of the window can account for the rest. */
const LEAST_SHARE_DONE = 0.95;

/** What makes a run's figures mean less than they seem to. */
export function warningsAbout({ plan, start, server, bots }: Omit<Report, "warnings">): string[] {
  const warnings: string[] = [];
  if (bots.wereBottleneck) {
    const facts = `they sent ${amount(bots.lagMs.p99, "ms")} late (p99), and their busiest process used ${amount(bots.busiestCores, "cores")}`;
    warnings.push(`The bots were the bottleneck: ${facts}. Give them more processes, or a machine of their own.`);
  }
  if (server && server.decisions.made < LEAST_SHARE_DONE * server.decisions.due) {
    const share = percent(server.decisions.made / server.decisions.due);
    warnings.push(`The server degraded: animals made only ${share} of the decisions that were due.`);
  }
  if (server && server.ticksPerSecond < (LEAST_SHARE_DONE * 1000) / TICK_MS) {
    warnings.push(
      `The server fell behind: it ran ${amount(server.ticksPerSecond)} of its ${1000 / TICK_MS} ticks a second.`,
    );
  }
  if (start.rooms.length > 1) {
    warnings.push(
      `The bots were in ${start.rooms.length} copies of ${plan.map}, so the figures are not those of one room.`,
    );
  }
  return warnings;
}
