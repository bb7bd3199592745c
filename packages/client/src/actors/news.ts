import { type Entity, unpackAction, unpackHit, unpackMotion } from "@surefoot/protocol";
import type { Action, Hit, Motion } from "@surefoot/world";

/** What one patch changed in an entity. */
export interface News {
  motion?: Motion;
  /** Null when an action was broken off. */
  action?: Action | null;
  hit?: Hit;
  hasWarped?: boolean;
}

export type Reported = Pick<Entity, "motion" | "action" | "hit" | "warps">;

export function reportOf({ motion, action, hit, warps }: Reported): Reported {
  return { motion, action, hit, warps };
}

export function newsBetween(before: Reported, now: Reported): News {
  const news: News = { hasWarped: (now.warps ?? 0) !== (before.warps ?? 0) };
  if (now.motion !== before.motion || news.hasWarped) news.motion = unpackMotion(now.motion);
  if (now.action !== before.action) news.action = now.action ? unpackAction(now.action) : null;
  if (now.hit !== before.hit && now.hit) news.hit = unpackHit(now.hit);
  return news;
}
