import type { JoinReply } from "@surefoot/protocol";

/** A page that a cache keeps serving stale is reloaded once, not for ever. */
export function isOutdated({ build }: JoinReply): boolean {
  const ownBuild = document.querySelector("meta[name=build]")?.getAttribute("content");
  return build !== ownBuild && build !== history.state?.reloadedFor;
}

/** Never settles, since this page could not read the new server's state. */
export function reloadFor({ build }: JoinReply): Promise<never> {
  history.replaceState({ reloadedFor: build }, "");
  return new Promise(() => location.reload());
}
