const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;

/** Fetches and decodes a piece of a scene, trying again after longer and longer pauses. */
export async function fetchPiece<Value>(
  url: URL,
  decode: (response: Response) => Promise<Value>,
  { attempts, signal }: { attempts: number; signal?: AbortSignal },
): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      // What failed may have been a damaged copy in the cache.
      const response = await fetch(url, { signal, cache: attempt === 1 ? "default" : "reload" });
      if (!response.ok) throw new Error(`${url.pathname} answered ${response.status}`);
      return await decode(response);
    } catch (error) {
      if (attempt >= attempts || signal?.aborted) throw error;
    }
    const pauseMs = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** (attempt - 1));
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}
