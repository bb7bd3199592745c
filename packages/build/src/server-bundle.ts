import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { build, type Plugin } from "esbuild";
import { packages } from "./folders.ts";

/** `colyseus` brings these along, and merely loading them reads `.env` files, prints, and reports to PM2. */
const withoutColyseusExtras: Plugin = {
  name: "without-colyseus-extras",
  setup(plugin) {
    const filter = /^(@colyseus\/(auth|tools|monitor|playground)|@pm2\/io)$/;
    plugin.onResolve({ filter }, ({ path }) => ({ path, namespace: "left-out" }));
    plugin.onLoad({ filter, namespace: "left-out" }, () => ({ contents: "export {}" }));
  },
};

/** The command and its workers, with every dependency inside. Commands load their own chunks only. */
export async function bundleServer(dist: string): Promise<void> {
  const piscina = dirname(createRequire(join(packages, "server/package.json")).resolve("piscina"));
  await build({
    entryPoints: {
      surefoot: join(packages, "cli/src/main.ts"),
      "workers/route-worker": join(packages, "server/src/workers/route-worker.ts"),
      "storage/sqlite-worker": join(packages, "server/src/storage/sqlite-worker.ts"),
      "maps/map-worker": join(packages, "server/src/maps/map-worker.ts"),
      "tables/puzzle-worker": join(packages, "server/src/tables/puzzle-worker.ts"),
      bots: join(packages, "loadtest/src/bot-process.ts"),
      // Piscina starts its threads from a file of this name beside its own code.
      "chunks/worker": join(piscina, "worker.js"),
    },
    outdir: dist,
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    platform: "node",
    format: "esm",
    target: "node24",
    banner: {
      js: `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url), __dirname = import.meta.dirname;`,
    },
    // Native, and loaded by Piscina only to lower a thread's priority, which is not asked for.
    external: ["@napi-rs/nice"],
    plugins: [withoutColyseusExtras],
    logLevel: "warning",
  });
}
