import { effect, type Signal, signal } from "@preact/signals";

const PREFIX = "surefoot.";

/** A browser may forbid storage or run out of it. The game then plays on, and forgets when the page closes. */
export function remember(name: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {}
}

export function recall<Value>(name: string): Value | undefined {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberedSignal<Value>(name: string, initial: Value): Signal<Value> {
  const remembered = signal(recall<Value>(name) ?? initial);
  effect(() => remember(name, remembered.value));
  return remembered;
}
