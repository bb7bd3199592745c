import { execFile } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { cache } from "./folders.ts";

/** Runs one of the content package's writers, unless the very same code has run before, and copies what it made. */
export async function bake(writer: "bakeArt" | "writeWorlds", target: string): Promise<void> {
  const { outputFiles } = await build({
    stdin: {
      contents: `import { ${writer} } from "@surefoot/content"; await ${writer}(process.argv[2]);`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    platform: "node",
    format: "esm",
    write: false,
  });
  const program = outputFiles[0].text;
  const baked = join(cache, `${writer}-${hash("sha1", program)}`);
  if (!existsSync(baked)) {
    await mkdir(cache, { recursive: true });
    const scratch = await mkdtemp(join(cache, "baking-"));
    const baking = promisify(execFile)(process.execPath, ["--input-type=module", "-", scratch]);
    baking.child.stdin?.end(program);
    await baking;
    // Another build may have finished the same work first.
    await rename(scratch, baked).catch(() => rm(scratch, { recursive: true }));
  }
  await mkdir(target, { recursive: true });
  await cp(baked, target, { recursive: true });
}
