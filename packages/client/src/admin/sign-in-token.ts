import { signal } from "@preact/signals";
import { recall, remember } from "../player/storage.ts";

const NAME = "adminPass";

/** What the server gives for the token. It goes with the tab unless the host asks to stay, as computers get shared. */
const pass = signal(sessionStorage.getItem(NAME) ?? recall<string>(NAME));

export function isSignedIn(): boolean {
  return pass.value !== undefined;
}

export function signOut(): void {
  sessionStorage.removeItem(NAME);
  remember(NAME, null);
  pass.value = undefined;
}

function fetchWith(bearer: string | undefined, url: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set("authorization", `Bearer ${bearer}`);
  return fetch(url, { ...init, headers });
}

/** `fetch` with the admin token. If the server no longer takes it, the sign-in form comes back. */
export async function adminFetch(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetchWith(pass.peek(), url, init);
  if (response.status === 401) signOut();
  return response;
}

export type SignInFault = "wrong" | "tooMany" | "unreachable";

export async function signIn(typed: string, stays: boolean): Promise<SignInFault | undefined> {
  // No token has other characters, and a header could not carry them.
  if (!/^[!-~]+$/.test(typed)) return "wrong";
  const response = await fetchWith(typed, "api/admin/session").catch(() => undefined);
  if (response?.status === 401) return "wrong";
  if (response?.status === 429) return "tooMany";
  if (!response?.ok) return "unreachable";
  const granted: { pass: string } = await response.json();
  if (stays) remember(NAME, granted.pass);
  else sessionStorage.setItem(NAME, granted.pass);
  pass.value = granted.pass;
  return undefined;
}
