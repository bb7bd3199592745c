import { readdirSync } from "node:fs";
import { extname, join, relative, sep } from "node:path";
import { type RequestHandler, Router } from "express";

/** The build puts these beside each file that gains by them. The smaller comes first. */
const PACKINGS = [
  { encoding: "br", ending: ".br" },
  { encoding: "gzip", ending: ".gz" },
];

/** The pages, their code and the art: the files that the folder held at start, and no others. */
export function pageFiles(folder: string): Router {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = new Set(
    found.map(({ parentPath, name }) => `/${relative(folder, join(parentPath, name)).replaceAll(sep, "/")}`),
  );

  const sendFile: RequestHandler = (request, response, next) => {
    const { method, path } = request;
    const file = [path, `${path}.html`, `${path}index.html`].find((name) => files.has(name));
    if (!file || !/^(GET|HEAD)$/.test(method)) return next();
    const packing = PACKINGS.find(
      ({ encoding, ending }) => files.has(file + ending) && request.acceptsEncodings(encoding),
    );
    // Every file but the pages and the art's manifest has its content's hash in its name.
    const isHashed = /^\/(assets|art)\//.test(file) && !file.includes("manifest.json");
    const headers = {
      "Cache-Control": isHashed ? "public, max-age=31536000, immutable" : "no-cache",
      Vary: "Accept-Encoding",
      ...(packing && { "Content-Encoding": packing.encoding }),
    };
    response
      .type(extname(file))
      .sendFile(file + (packing?.ending ?? ""), { root: folder, headers, acceptRanges: false });
  };
  return (
    Router({ strict: true })
      // A page's URLs are relative, and would point one folder too deep.
      .get(["/admin/", "/editor/"], ({ url }, response) => response.redirect(`..${url.replace(/\/(\?|$)/, "$1")}`))
      .use(sendFile)
  );
}
