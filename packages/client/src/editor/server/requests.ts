import type { PublishingError } from "@surefoot/protocol";
import { adminFetch, isSignedIn } from "../../admin/sign-in-token.ts";
import { say } from "../text/say.ts";

/** The server's no, in its own words. */
export class Refusal extends Error {
  readonly reason: PublishingError["error"] | "sign-in" | undefined;
  /** Of the version that is live, where that is what stands in the way. */
  readonly etag: string | undefined;

  constructor(reason: Refusal["reason"], message: string, etag?: string) {
    super(message);
    this.etag = etag;
    this.reason = reason;
  }
}

export function isRefusal(error: unknown, ...reasons: Refusal["reason"][]): error is Refusal {
  return error instanceof Refusal && reasons.includes(error.reason);
}

/** Gives only a success. */
export async function request(url: string, init?: RequestInit): Promise<Response> {
  const needsToken = url.startsWith("api/admin/");
  if (needsToken && !isSignedIn()) throw new Refusal("sign-in", say("server.signInFirst"));
  const response = await (needsToken ? adminFetch : fetch)(url, init).catch(() => {
    throw new Error(say("server.unreachable"));
  });
  if (response.ok) return response;
  if (response.status === 401) throw new Refusal("sign-in", say("server.signInFirst"));
  // A proxy's refusal has no such body.
  const { error, message }: Partial<PublishingError> = await response.json().catch(() => ({}));
  throw new Refusal(
    error,
    message ?? say("server.answered", { status: response.status }),
    response.headers.get("etag") ?? undefined,
  );
}

export async function requestJson<Body>(url: string, init?: RequestInit): Promise<Body> {
  return (await request(url, init)).json();
}

export async function requestBytes(url: string): Promise<Uint8Array> {
  return new Uint8Array(await (await request(url)).arrayBuffer());
}
