import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchJson } from "../link/fetch-json.ts";

/** Undefined until the answer has come. */
export function useFetched<Body>(url: string): Body | "failed" | undefined {
  const body = useSignal<Body | "failed" | undefined>(undefined);
  useEffect(() => {
    fetchJson<Body>(url).then(
      (fetched) => (body.value = fetched),
      () => (body.value = "failed"),
    );
  }, [url]);
  return body.value;
}
