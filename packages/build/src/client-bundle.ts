import { hash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build } from "esbuild";
import { packages } from "./folders.ts";

const source = join(packages, "client/src");

/** Bundles the client, and gives the tags that load it. */
export async function bundleClient(publicFolder: string): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [join(source, "main.ts")],
    outdir: join(publicFolder, "assets"),
    entryNames: "[name]-[hash]",
    bundle: true,
    splitting: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16"],
    metafile: true,
    logLevel: "warning",
  });
  const url = (file: string): string => relative(publicFolder, resolve(file)).replaceAll("\\", "/");
  return Object.entries(metafile.outputs)
    .filter(([, { entryPoint }]) => entryPoint?.endsWith("src/main.ts"))
    .flatMap(([file, { cssBundle, imports }]) => [
      ...(cssBundle ? [`<link rel="stylesheet" href="${url(cssBundle)}">`] : []),
      `<script type="module" src="${url(file)}"></script>`,
      ...imports
        .filter(({ kind }) => kind === "import-statement")
        .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
    ]);
}

export async function writePage(publicFolder: string, tags: string[]): Promise<void> {
  const { favicon } = JSON.parse(await readFile(join(publicFolder, "art/manifest.json"), "utf8"));
  // The tags hold the hashes of all the page's code.
  const id = hash("sha256", tags.join()).slice(0, 12);
  await writeFile(join(publicFolder, "build.txt"), id);
  const head = [`<meta name="build" content="${id}">`, `<link rel="icon" href="art/${favicon}">`, ...tags].join("\n");
  const page = await readFile(join(source, "index.html"), "utf8");
  await writeFile(join(publicFolder, "index.html"), page.replace("<!-- assets -->", head));
}

/** Compressed copies beside each text file, so that the server compresses nothing while it runs. */
export async function precompress(publicFolder: string): Promise<void> {
  const files = (await readdir(publicFolder, { recursive: true })).filter((file) => /\.(js|css|json|html)$/.test(file));
  await Promise.all(
    files.map(async (name) => {
      const file = join(publicFolder, name);
      const bytes = await readFile(file);
      const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
      await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes, { params }));
      await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
    }),
  );
}
