import { execFile, execFileSync } from "node:child_process";
import { chown, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { findProgram } from "../../testing/requirements.ts";
import { freePort, startDaemon } from "./daemon.ts";

/** A PostgreSQL of the test's own. `halt` ends it as a crash does, so `start` has to recover. */
export async function startPostgres() {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-postgres-"));
  // It refuses to run as root.
  const idOf = (flag) => Number(execFileSync("id", process.getuid!() === 0 ? [flag, "postgres"] : [flag]));
  const account = { uid: idOf("-u"), gid: idOf("-g"), cwd: folder };
  await chown(folder, account.uid, account.gid);
  const layout = ["-D", folder, "-U", "surefoot", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
  await promisify(execFile)(findProgram("initdb")!, layout, account);
  const port = await freePort();
  const args = [
    "-D",
    folder,
    "-h",
    "127.0.0.1",
    "-p",
    String(port),
    "-k",
    "",
    "--shared_preload_libraries=pg_stat_statements",
  ];
  const daemon = await startDaemon("postgres", args, { ...account, ready: /ready to accept/, haltSignal: "SIGQUIT" });
  const url = `postgres://surefoot@127.0.0.1:${port}/postgres`;
  return {
    ...daemon,
    url,
    async query(sql: string) {
      const client = new pg.Client(url);
      await client.connect();
      return (await client.query(sql).finally(() => client.end())).rows;
    },
    async stop() {
      await daemon.halt();
      await rm(folder, { recursive: true });
    },
  };
}
