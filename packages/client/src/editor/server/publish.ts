import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { extensionOf, locating } from "@surefoot/maps";
import { PUBLISHING_URLS, type Published } from "@surefoot/protocol";
import { tmjOf } from "../files/saving.ts";
import type { Project } from "../project.ts";
import { isRefusal, request, requestJson } from "./requests.ts";

/** Gives the name that the server knows the image by. `crypto.subtle` does not exist over plain HTTP. */
async function storeImage(path: string, bytes: Uint8Array): Promise<string> {
  const hash = bytesToHex(sha256(bytes));
  const url = PUBLISHING_URLS.asset(hash);
  await request(url, { method: "HEAD" }).catch((error) => {
    if (isRefusal(error, "sign-in")) throw error;
    return locating(path, undefined, () => request(url, { method: "PUT", body: bytes as BodyInit }));
  });
  return `${hash}.${extensionOf(path) || "png"}`;
}

function replacing(etag: string | undefined): Record<string, string> {
  return etag ? { "if-match": etag } : {};
}

/** `etag` names the version that may be replaced. */
export async function publish({ document, images }: Project, id: string, etag?: string): Promise<Published> {
  const stored = new Map<string, string>();
  for (const [path, bytes] of images) stored.set(path, await storeImage(path, bytes));
  const headers = { "content-type": "application/json", ...replacing(etag) };
  return requestJson(PUBLISHING_URLS.map(id), { method: "PUT", headers, body: tmjOf(document, stored) });
}

export function rollBack(id: string, version: number, etag?: string): Promise<Published> {
  return requestJson(PUBLISHING_URLS.rollBack(id, version), { method: "POST", headers: replacing(etag) });
}

export async function withdraw(id: string, etag?: string): Promise<void> {
  await request(PUBLISHING_URLS.map(id), { method: "DELETE", headers: replacing(etag) });
}
