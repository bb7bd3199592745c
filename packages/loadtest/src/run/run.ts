import { randomUUID } from "node:crypto";
import type { MapListing, Overview } from "@surefoot/protocol";
import { call, getJson, Refused, type Target } from "../game-server.ts";
import type { Plan } from "../plan.ts";
import type { Report } from "../report/report.ts";
import { Crew } from "./crew.ts";
import { measure, type Watcher } from "./measure.ts";

const WITHOUT_TOKEN =
  "Without the admin token the bots start together at the spawn, the server's figures are unknown, and the bots' heroes stay stored.";

/** Puts a plan's load on a server, measures it, and deletes the bots' heroes. `botFile` is `bot-process.ts`, built. */
export async function runLoad(wanted: Plan, botFile: string, watcher: Watcher): Promise<Report> {
  const { maps, nodes } = await greet(watcher.target);
  const target = { ...watcher.target, nodes };
  const plan = { ...wanted, map: wanted.map ?? maps[0]?.id, processes: Math.min(wanted.processes, wanted.players) };
  const run = randomUUID();
  const crew = new Crew(botFile, { target, plan, run });
  const [measured] = await Promise.allSettled([measure(plan, crew, { ...watcher, target })]);
  await crew.dismiss();
  const { heroesDeleted, warning } = await deleteHeroes(target, run);
  if (measured.status === "rejected") throw measured.reason;
  const report = measured.value;
  return { ...report, heroesDeleted, warnings: warning ? [warning, ...report.warnings] : report.warnings };
}

/** Makes sure that there is a server, and that it takes the token, before any load is put on it. */
async function greet(target: Target): Promise<{ maps: MapListing[]; nodes: Target["nodes"] }> {
  try {
    const maps = await getJson<MapListing[]>(target, "api/maps");
    if (!Array.isArray(maps)) throw new Error("it lists no maps");
    const { nodes = [] } = target.token ? await getJson<Overview>(target, "api/admin/overview") : {};
    return { maps, nodes: nodes.length > 1 ? nodes.map(({ name }) => name) : undefined };
  } catch (error) {
    if (error instanceof Refused && error.status === 401) {
      const cause = target.token ? "does not accept the token in" : "has a password, which bots pass with";
      throw new Error(`${target.url} ${cause} SUREFOOT_ADMIN_TOKEN.`);
    }
    throw new Error(`No Surefoot server answers at ${target.url}: ${(error as Error).message}`);
  }
}

async function deleteHeroes(target: Target, run: string): Promise<{ heroesDeleted?: number; warning?: string }> {
  if (!target.token) return { warning: WITHOUT_TOKEN };
  const path = `api/admin/bots/${run}`;
  try {
    const { deleted } = (await (await call(target, path, { method: "DELETE" })).json()) as { deleted: number };
    return { heroesDeleted: deleted };
  } catch (error) {
    return { warning: `The bots' heroes stay stored, as DELETE ${path} failed: ${(error as Error).message}` };
  }
}
