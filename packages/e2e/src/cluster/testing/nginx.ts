import { chmod, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startDaemon } from "./daemon.ts";

/** Runs nginx on a file of the deploy folder as it is shipped, but for the addresses and paths in `replacements`. */
export async function startNginx(file: string, replacements: Record<string, string>) {
  const folder = await mkdtemp(join(tmpdir(), "surefoot-nginx-"));
  // Started by root, its workers are another user.
  await chmod(folder, 0o755);
  let site = await readFile(join(import.meta.dirname, "../../../../../deploy", file), "utf8");
  for (const [shipped, own] of Object.entries(replacements)) site = site.replaceAll(shipped, own);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  // One file is a whole configuration, and the other a site to be included in the host's own.
  const whole = site.includes("http {") ? site : `events {} http {\n${site}}`;
  await writeFile(join(folder, "nginx.conf"), whole.replace("http {", `http { access_log off; ${scratch.join(" ")}`));
  const args = [
    "-p",
    folder,
    "-c",
    "nginx.conf",
    "-e",
    "stderr",
    "-g",
    "daemon off; pid nginx.pid; error_log stderr notice;",
  ];
  const daemon = await startDaemon("nginx", args, { ready: /start worker process/, haltSignal: "SIGTERM" });
  return {
    async stop() {
      await daemon.halt();
      await rm(folder, { recursive: true });
    },
  };
}
