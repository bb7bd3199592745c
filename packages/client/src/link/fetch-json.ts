import { fetchAsPlayer } from "../host/barrier.ts";

export async function fetchJson<Body>(url: string): Promise<Body> {
  const response = await fetchAsPlayer(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/** Gives a refusal's body too, since it names the reason. A fault in the server has none to name. */
export async function postJson<Body>(url: string, request: unknown, signal?: AbortSignal): Promise<Body> {
  const headers = { "content-type": "application/json" };
  const response = await fetchAsPlayer(url, { method: "POST", headers, body: JSON.stringify(request), signal });
  if (response.status === 500) throw new Error(`${url} failed`);
  return response.json();
}
