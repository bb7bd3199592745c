import type { Fighter } from "../actor.ts";
import { RECOVERY } from "../rules.ts";
import type { World } from "../world.ts";

/** Changes health by `damage` and shows the number. Blows that land together add up. */
export function changeHealth(world: World, fighter: Fighter, damage: number): void {
  const unseen = world.changed.has(fighter) && fighter.hit && world.nowMs - fighter.hit.atMs < 50;
  fighter.hit = { atMs: world.nowMs, damage: damage + (unseen && fighter.hit ? fighter.hit.damage : 0) };
  fighter.health = Math.max(0, fighter.health - damage);
  world.changed.add(fighter);
  startRecovery(world, fighter);
}

/** The percentage of its health that it has lost, which is 100 for the dead alone. */
export function woundsOf({ health, maxHealth }: Fighter): number {
  return 100 - Math.ceil((100 * health) / maxHealth);
}

export function heal(world: World, fighter: Fighter, points: number): void {
  const healed = Math.min(points, fighter.maxHealth - fighter.health);
  if (healed > 0) changeHealth(world, fighter, -healed);
}

/** Slow healing, which begins after a quiet spell and stops at the next hit. */
export function startRecovery(world: World, fighter: Fighter): void {
  const { hit } = fighter;
  const recover = (): void => {
    if (fighter.hit !== hit || fighter.health <= 0 || fighter.bucket < 0) return;
    fighter.health = Math.min(
      fighter.maxHealth,
      fighter.health + Math.ceil(fighter.maxHealth * RECOVERY.sharePerSecond),
    );
    world.changed.add(fighter);
    if (fighter.health < fighter.maxHealth) world.after(1000, recover);
    else if (fighter.role === "animal") fighter.hunters = undefined;
  };
  if (hit || fighter.health < fighter.maxHealth) world.after(RECOVERY.afterMs, recover);
}
