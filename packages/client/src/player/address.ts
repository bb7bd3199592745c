import type { JoinRequest } from "@surefoot/protocol";

/** Who enters which map. The page's address always names both, so that a reload goes on where the player was. */
export type Entry = Pick<JoinRequest, "name" | "key" | "look" | "map" | "party" | "fromSpawn">;

export function invitationAddress(invite: string): string {
  return new URL(`?${new URLSearchParams({ party: invite })}`, location.href).href;
}

export function readAddress(): Entry & { showsStatus: boolean } {
  const query = new URLSearchParams(location.search);
  const invite = query.get("party");
  return {
    party: invite ? { invite } : undefined,
    name: query.get("name")?.trim() || undefined,
    map: query.get("map") || undefined,
    showsStatus: query.get("status") === "1",
  };
}

/** An undefined value removes its parameter. */
export function writeAddress(parameters: Record<string, string | undefined>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  history.replaceState(history.state, "", address);
}
