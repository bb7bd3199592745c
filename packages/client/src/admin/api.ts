import { signal, useSignal } from "@preact/signals";
import { READING_MS } from "@surefoot/protocol";
import { useEffect } from "preact/hooks";
import { adminFetch } from "./sign-in-token.ts";

const PATIENCE_MS = 15_000;

/** Counts the host's changes, after each of which everything is read again. */
const changes = signal(0);

async function call<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const response = await adminFetch(`api/admin/${path}`, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  return response.json();
}

/** Undefined if it did not go through. */
export async function change<Reply>(
  method: "POST" | "DELETE",
  path: string,
  body?: object,
): Promise<Reply | undefined> {
  const init = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const reply = await call<Reply>(path, init).catch(() => undefined);
  changes.value++;
  return reply;
}

interface Followed<Reply> {
  /** The last that came, which stays while the next is on its way or fails. */
  reply?: Reply;
  hasFailed?: boolean;
}

interface Continuation<Reply> {
  query(earlier: Reply): string;
  merge(earlier: Reply, later: Reply): Reply;
}

/** Reads a path again and again while the page can be seen. With a continuation, it asks only for what is new. */
export function useFollowed<Reply>(path: string, continuation?: Continuation<Reply>): Followed<Reply> {
  const followed = useSignal<Followed<Reply>>({});
  useEffect(() => {
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout>;
    const read = async (): Promise<void> => {
      const earlier = followed.peek().reply;
      if (!document.hidden) {
        const continues = earlier && continuation;
        const later = await call<Reply>(continues ? path + continues.query(earlier) : path).catch(() => undefined);
        if (!isCurrent) return;
        if (!later) followed.value = { reply: earlier, hasFailed: true };
        else followed.value = { reply: continues ? continues.merge(earlier, later) : later };
      }
      timer = setTimeout(read, READING_MS);
    };
    void read();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [path, changes.value]);
  return followed.value;
}
