import { megabytes } from "@surefoot/maps";
import type { Request } from "express";
import { PublishingRefusal } from "./publishing-refusal.ts";

/**
 * The body, whatever type it claims. Express's own parser reads an oversized one to its end before it answers, and
 * copies a large one in a single step, which would hold up the rooms. A worker reads a `Blob` where it lies.
 */
export async function readBody(request: Request, limitBytes: number, what: string): Promise<Blob> {
  const checkSize = (bytes: number): void => {
    if (bytes > limitBytes)
      throw new PublishingRefusal("too-large", `The limit for ${what} is ${megabytes(limitBytes)}.`);
  };
  checkSize(Number(request.get("content-length")));
  const parts: Blob[] = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    checkSize(bytes);
    parts.push(new Blob([chunk]));
  }
  return new Blob(parts);
}
