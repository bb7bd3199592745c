import { isIPv4 } from "node:net";
import type { JoinError, JoinReply, JoinRequest } from "@surefoot/protocol";

const PATIENCE_MS = 20_000;

/** Plain data, so that it reaches the bots' processes. */
export interface Target {
  /** With a trailing slash. */
  url: string;
  token: string | undefined;
  /** The names of its processes, if it is known to be a cluster. */
  nodes?: string[];
}

/** Reads an address as people type it. The token is kept only if nobody on the way could read it. */
export function targetAt(address: string, token: string | undefined): Target {
  const url = URL.parse(address.includes("://") ? address.replace(/^ws/i, "http") : `http://${address}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Error("The server's address must be like http://127.0.0.1:2567, with no user name or password.");
  }
  const { protocol, hostname, origin, pathname } = url;
  const isLoopback = ["localhost", "[::1]"].includes(hostname) || (isIPv4(hostname) && hostname.startsWith("127."));
  return {
    url: origin + pathname.replace(/\/*$/, "/"),
    token: protocol === "https:" || isLoopback ? token : undefined,
  };
}

/** A reply other than success. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, reason: string) {
    super(reason);
    this.status = status;
  }
}

/** Calls one of the server's routes. A redirect is never followed, since the token would go with it. */
export async function call({ url, token }: Target, path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(url + path, {
    ...init,
    headers: { ...init.headers, ...(token && { authorization: `Bearer ${token}` }) },
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
    throw new Error(error.cause?.code ?? error.cause?.message ?? error.message);
  });
  if (response.ok) return response;
  const body = (await response.json().catch(() => undefined)) as JoinError | undefined;
  const location = response.headers.get("location");
  throw new Refused(
    response.status,
    location ? `redirected to ${location}` : (body?.error ?? `HTTP ${response.status}`),
  );
}

export async function getJson<Body>(target: Target, path: string): Promise<Body> {
  return (await call(target, path)).json() as Promise<Body>;
}

export async function postJoin(target: Target, request: JoinRequest): Promise<JoinReply> {
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(request) };
  return (await call(target, "api/join", init)).json() as Promise<JoinReply>;
}
