export async function fetchJson<Body>(url: string): Promise<Body> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.json();
}

/** Gives the body whatever the status, since a refusal names its reason there. */
export async function postJson<Body>(url: string, request: unknown, signal?: AbortSignal): Promise<Body> {
  const headers = { "content-type": "application/json" };
  return (await fetch(url, { method: "POST", headers, body: JSON.stringify(request), signal })).json();
}
