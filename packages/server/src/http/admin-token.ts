import { hash, randomBytes, timingSafeEqual } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Request } from "express";

/** The token kept in the data folder, which is made at the first start. */
export async function storedAdminToken(dataFolder: string): Promise<string> {
  const file = join(dataFolder, "admin-token");
  await writeFile(file, `${randomBytes(24).toString("base64url")}\n`, { flag: "wx", mode: 0o600 }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
    },
  );
  const token = (await readFile(file, "utf8")).trim();
  if (token === "") throw new Error(`${file} is empty. Delete it to have a new token made.`);
  return token;
}

export function bearsToken(request: Request, token: string): boolean {
  const offered = /^Bearer (.+)$/i.exec(request.get("authorization") ?? "")?.[1] ?? "";
  return timingSafeEqual(hash("sha256", offered, "buffer"), hash("sha256", token, "buffer"));
}
