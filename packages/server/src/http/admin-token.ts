import { randomBytes } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const LEAST_TOKEN_LENGTH = 16;

/** `source` names where the token came from. */
export function checkToken(token: string, source: string): void {
  if (!/^[!-~]*$/.test(token)) throw new Error(`${source} may hold only ASCII letters, digits and signs, no spaces.`);
  if (token.length < LEAST_TOKEN_LENGTH) {
    throw new Error(`${source} must hold at least ${LEAST_TOKEN_LENGTH} characters. Remove it to have a token made.`);
  }
}

/** The token kept in the data folder, which is made at the first start. */
export async function storedAdminToken(dataFolder: string): Promise<string> {
  const file = join(dataFolder, "admin-token");
  await writeFile(file, `${randomBytes(24).toString("base64url")}\n`, { flag: "wx", mode: 0o600 }).catch(
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "EEXIST") throw error;
    },
  );
  const token = (await readFile(file, "utf8")).trim();
  checkToken(token, file);
  return token;
}
