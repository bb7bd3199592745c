import { hash } from "node:crypto";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import { build } from "esbuild";
import { packages } from "./folders.ts";

const source = join(packages, "client/src");

/** Each is bundled apart, so that a player downloads nothing of the others. All sit side by side, for relative URLs. */
export const PAGES = [
  { file: "index.html", template: "index.html", folder: ".", entry: "main.ts" },
  { file: "admin.html", template: "host-page.html", folder: "admin", entry: "main.tsx" },
  { file: "editor.html", template: "host-page.html", folder: "editor", entry: "main.tsx" },
] as const;

type Page = (typeof PAGES)[number];

/** Bundles a page's code, and gives the tags that load it. */
export async function bundlePage(publicFolder: string, { folder, entry }: Page): Promise<string[]> {
  const main = join(source, folder, entry);
  const { metafile } = await build({
    entryPoints: [main],
    outdir: join(publicFolder, "assets", folder),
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
    .filter(([, { entryPoint }]) => entryPoint && resolve(entryPoint) === main)
    .flatMap(([file, { cssBundle, imports }]) => [
      ...(cssBundle ? [`<link rel="stylesheet" href="${url(cssBundle)}">`] : []),
      `<script type="module" src="${url(file)}"></script>`,
      ...imports
        .filter(({ kind }) => kind === "import-statement")
        .map(({ path }) => `<link rel="modulepreload" href="${url(path)}">`),
    ]);
}

/** `tags` has each page's, in the order of `PAGES`. */
export async function writePages(publicFolder: string, tags: string[][]): Promise<void> {
  const { favicon } = JSON.parse(await readFile(join(publicFolder, "art/manifest.json"), "utf8"));
  // The game's tags hold the hashes of all its code.
  const id = hash("sha256", tags[0].join()).slice(0, 12);
  await writeFile(join(publicFolder, "build.txt"), id);
  for (const [index, { file, template }] of PAGES.entries()) {
    const head = [`<meta name="build" content="${id}">`, `<link rel="icon" href="art/${favicon}">`, ...tags[index]];
    const page = await readFile(join(source, template), "utf8");
    await writeFile(join(publicFolder, file), page.replace("<!-- assets -->", head.join("\n")));
  }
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
