import type { Piscina } from "piscina";
import type * as tasks from "./map-worker.ts";

type Tasks = typeof tasks;
export type MapPool = Pick<Piscina, "run">;

/** A task is lost with its worker, so it is given one more try. */
export function runMapTask<Name extends keyof Tasks>(
  pool: MapPool,
  name: Name,
  request: Parameters<Tasks[Name]>[0],
): ReturnType<Tasks[Name]> {
  return pool.run(request, { name }).catch(() => pool.run(request, { name })) as ReturnType<Tasks[Name]>;
}
