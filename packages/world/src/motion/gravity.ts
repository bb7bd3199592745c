import { PHYSICS } from "../rules.ts";
import type { Motion } from "./motion.ts";

/** How long something thrown up at `lift` paces a second stays in the air before it first lands. */
function flightSeconds(lift: number): number {
  return (2 * lift) / PHYSICS.gravity;
}

/** The lift that brings something down again after `seconds`. */
export function liftForFlight(seconds: number): number {
  return (PHYSICS.gravity * seconds) / 2;
}

/** Paces above the ground. Each bounce keeps a share of the speed, until too little is left to see. */
export function heightAt(motion: Motion, timeMs: number): number {
  let seconds = Math.max(0, timeMs - motion.startMs) / 1000;
  for (let lift = motion.lift; lift >= PHYSICS.leastLift; lift *= PHYSICS.restitution) {
    if (seconds < flightSeconds(lift)) return seconds * (lift - (PHYSICS.gravity * seconds) / 2);
    seconds -= flightSeconds(lift);
  }
  return 0;
}
