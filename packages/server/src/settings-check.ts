import { constants } from "node:fs";
import { access, mkdir, readdir } from "node:fs/promises";
import { getSystemErrorMessage } from "node:util";
import { MAX_PASSWORD_LENGTH } from "@surefoot/protocol";
import { Addresses } from "./http/addresses.ts";
import { checkToken } from "./http/admin-token.ts";
import type { MapCatalogue } from "./maps/map-catalogue.ts";
import type { Settings } from "./settings.ts";

function expect(holds: unknown, otherwise: string): void {
  if (!holds) throw new Error(otherwise);
}

/** The message never repeats the URL, which may hold a password. */
function checkUrl(url: string | undefined, option: string, schemes: string[]): void {
  expect(
    url === undefined || schemes.includes(URL.parse(url)?.protocol.slice(0, -1) ?? ""),
    `${option} must be a URL such as ${schemes[0]}://user:password@host:port, with any of @ : / ? # in the password percent-encoded.`,
  );
}

export function checkDatabaseUrl(url: string | undefined): void {
  checkUrl(url, "--database-url", ["postgres", "postgresql"]);
}

function checkCluster({ databaseUrl, redisUrl, node, adminToken }: Settings): void {
  checkDatabaseUrl(databaseUrl);
  checkUrl(redisUrl, "--redis-url", ["redis", "rediss"]);
  if (redisUrl === undefined) {
    expect(node === undefined, "--node names a process of a cluster, which needs --redis-url too.");
    return;
  }
  expect(databaseUrl, "--redis-url needs --database-url: a cluster's processes share one PostgreSQL.");
  expect(node, "--redis-url needs --node: the name by which the proxy reaches this process.");
  expect(/^[a-z\d-]{1,63}$/.test(node ?? ""), "--node takes up to 63 lower-case letters, digits and hyphens.");
  expect(adminToken, "--redis-url needs SUREFOOT_ADMIN_TOKEN, the same for every process of the cluster.");
}

function checkProxies(trustProxy: string | undefined): void {
  // The parser would take a count of proxies, such as 1, for the address 0.0.0.1.
  const fault = `--trust-proxy takes addresses, subnets such as 10.0.0.0/8, loopback or uniquelocal, separated by commas, not "${trustProxy}".`;
  expect(!/^\s*\d+\s*$/.test(trustProxy ?? ""), fault);
  try {
    new Addresses(trustProxy);
  } catch {
    throw new Error(fault);
  }
}

async function checkFolders({ dataFolder, mapsFolder }: Settings): Promise<void> {
  const fail = (fault: string, { errno = 0, code }: NodeJS.ErrnoException): never => {
    const causes: Record<string, string> = { ENOENT: "no such folder", EEXIST: "it is a file" };
    throw new Error(`${fault}: ${causes[code ?? ""] ?? getSystemErrorMessage(errno)}.`);
  };
  if (mapsFolder) await readdir(mapsFolder).catch((error) => fail(`--maps ${mapsFolder} cannot be read`, error));
  await mkdir(dataFolder, { recursive: true })
    .then(() => access(dataFolder, constants.R_OK | constants.W_OK | constants.X_OK))
    .catch((error) => fail(`--data ${dataFolder} cannot be written`, error));
}

/** Throws for the first setting that cannot work, before anything is opened. */
export async function checkSettings(settings: Settings): Promise<void> {
  const { adminToken, password } = settings;
  if (adminToken !== undefined) checkToken(adminToken, "SUREFOOT_ADMIN_TOKEN");
  if (password !== undefined) {
    expect(password.trim(), "--password is blank. Leave it out to let everyone in.");
    expect(password.length <= MAX_PASSWORD_LENGTH, `--password is longer than ${MAX_PASSWORD_LENGTH} characters.`);
    expect(password !== adminToken, "--password is the admin token, which would make every player an admin.");
  }
  checkCluster(settings);
  checkProxies(settings.trustProxy);
  await checkFolders(settings);
}

export function checkMapsNamed({ startMap, listed = [] }: Settings, catalogue: MapCatalogue): void {
  expect(catalogue.has(startMap), `There is no map "${startMap}" to start in.`);
  for (const id of listed) expect(catalogue.has(id), `--listed names "${id}", but there is no such map.`);
}
