import { z } from "zod";
import type { Intention, Mind } from "../mind.ts";
import { charge, chargeSettings } from "./charge.ts";
import { chase, chaseSettings } from "./chase.ts";
import { evade, evadeSettings } from "./evade.ts";
import { explore, exploreSettings } from "./explore.ts";
import { fight, fightSettings } from "./fight.ts";
import { herd, herdSettings } from "./herd.ts";
import { patrol, patrolSettings } from "./patrol.ts";
import { shy, shySettings } from "./shy.ts";
import { wander, wanderSettings } from "./wander.ts";

export const behaviourSchema = z.discriminatedUnion("type", [
  chargeSettings,
  chaseSettings,
  evadeSettings,
  exploreSettings,
  fightSettings,
  herdSettings,
  patrolSettings,
  shySettings,
  wanderSettings,
]);

export type Behaviour = z.infer<typeof behaviourSchema>;

/** Gives an intention, or undefined to leave the decision to the next behaviour in the species' list. */
type Decide<Settings> = (mind: Mind, settings: Settings) => Intention | undefined;

const deciders: { [Settings in Behaviour as Settings["type"]]: Decide<Settings> } = {
  charge,
  chase,
  evade,
  explore,
  fight,
  herd,
  patrol,
  shy,
  wander,
};

export function decide(mind: Mind, behaviour: Behaviour): Intention | undefined {
  return (deciders[behaviour.type] as Decide<Behaviour>)(mind, behaviour);
}
