/** Who enters which map. The page's address always names both, so that a reload goes on where the player was. */
export interface Entry {
  name: string;
  map?: string;
  look?: number;
}

export function readAddress(): { name?: string; map?: string; showsStatus: boolean } {
  const query = new URLSearchParams(location.search);
  return {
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
  history.replaceState(null, "", address);
}
