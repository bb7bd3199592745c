import type { Hero } from "../actor.ts";
import type { Deed } from "../quests/credit.ts";
import type { World } from "../world.ts";

export interface Party {
  /** Those who are in this world. */
  members: Set<Hero>;
  /** The feats of members who are in other worlds. Whoever owns the world keeps it up to date. */
  featsElsewhere: readonly string[];
  /** What has been done here, for whoever owns the world to pass on to those members. */
  deeds: Deed[];
}

export function joinParty(world: World, hero: Hero): void {
  if (hero.party === undefined) return;
  const party = world.parties.get(hero.party) ?? { members: new Set(), featsElsewhere: [], deeds: [] };
  party.members.add(hero);
  world.parties.set(hero.party, party);
}

export function leaveParty(world: World, hero: Hero): void {
  const members = world.parties.get(hero.party ?? "")?.members;
  members?.delete(hero);
  if (members?.size === 0) world.parties.delete(hero.party ?? "");
}

/** A gate admits a hero who has earned it, and that hero's party. */
export function passesGate(world: World, hero: Hero, gate: string | undefined): boolean {
  const party = world.parties.get(hero.party ?? "");
  if (gate === undefined || party?.featsElsewhere.includes(gate)) return true;
  return [...(party?.members ?? [hero])].some(({ shown }) => shown.feats.includes(gate));
}
