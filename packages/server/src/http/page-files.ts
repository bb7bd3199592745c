import { Router } from "express";
import sirv from "sirv";

/** The pages, their code and the art: the files that the folder held at start, and no others. */
export function pageFiles(folder: string): Router {
  const files = sirv(folder, {
    brotli: true,
    gzip: true,
    etag: true,
    setHeaders: (response, path) => {
      // Every file but the pages and the art's manifest has its content's hash in its name.
      const hashed = /^\/(assets|art)\//.test(path) && !path.includes("manifest.json");
      response.setHeader("Cache-Control", hashed ? "public, max-age=31536000, immutable" : "no-cache");
    },
  });
  return (
    Router({ strict: true })
      // A page's URLs are relative, and would point one folder too deep.
      .get(["/admin/", "/editor/"], ({ url }, response) => response.redirect(`..${url.replace(/\/(\?|$)/, "$1")}`))
      .use((request, response, next) => (/^(GET|HEAD)$/.test(request.method) ? files(request, response, next) : next()))
  );
}
