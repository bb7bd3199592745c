import type { Navigator } from "@surefoot/nav";
import { decide } from "./behaviours/index.ts";
import { type Intention, type Memory, Mind, type Situation } from "./mind.ts";
import type { Species } from "./species.ts";

export interface ThoughtJob extends Situation {
  species: Species;
}

export interface Thought extends Intention {
  memory: Memory;
  randomState: number;
}

/** The worker's half of an animal's decision. It touches nothing but the job. */
export function think(navigator: Navigator, job: ThoughtJob, cellsPerPace: number): Thought {
  const mind = new Mind(job, job.species, navigator, cellsPerPace);
  let intention: Intention | undefined;
  for (const behaviour of job.species.behaviours) intention ??= decide(mind, behaviour);
  // A wait for the urge to wander counts idle seconds only.
  if (intention?.ability || (intention?.route && !intention.leisurely)) job.memory.wanderAtMs = undefined;
  return { mood: "calm", ...intention, memory: job.memory, randomState: mind.random.state };
}
