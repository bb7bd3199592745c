import { type Grid, hasLineOfSight } from "@surefoot/nav";
import { type Replies, unpackMotion } from "@surefoot/protocol";

/** Entities by id, as JSON. */
export type Entities = NonNullable<Replies["check"]>;

/** The kinds of difference between what a client decoded and what the server says that it holds. */
export function differences(decoded: Entities, truth: Entities): Set<string> {
  const found = new Set<string>();
  for (const id of Object.keys({ ...decoded, ...truth })) {
    if (!decoded[id]) found.add("an entity is missing");
    else if (!truth[id]) found.add("an entity should have gone");
    else {
      for (const field of Object.keys({ ...decoded[id], ...truth[id] })) {
        if ((decoded[id][field] ?? null) !== (truth[id][field] ?? null)) found.add(`${field} differs`);
      }
    }
  }
  return found;
}

/** What is wrong with a state on its face. Routes are judged only if the grid is known. */
export function faults(decoded: Entities, grid: Grid | undefined): Set<string> {
  const found = new Set<string>();
  for (const { kind, motion } of Object.values(decoded)) {
    if (!kind || typeof motion !== "string") found.add("an entity has no kind or no motion");
    else if (kind === "hero" && grid) {
      const { points } = unpackMotion(motion);
      const isClear = points.every((point, index) => index === 0 || hasLineOfSight(grid, points[index - 1], point));
      if (!isClear) found.add("a hero's route crosses an obstacle");
    }
  }
  return found;
}
