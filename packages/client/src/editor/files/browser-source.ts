import { type MapSource, measureImage } from "@surefoot/maps";
import { decodeImage } from "./decode-image.ts";
import { inflate } from "./inflate.ts";

/** `find` gives undefined for a file that is not there. `names` are the files beside the map. */
export function browserSource(
  find: (path: string) => Promise<Uint8Array | undefined> | Uint8Array | undefined,
  names: string[] = [],
): MapSource {
  return {
    async read(path): Promise<Uint8Array> {
      const bytes = path.startsWith("data:")
        ? Uint8Array.fromBase64(path.slice(path.indexOf(",") + 1))
        : await find(path);
      if (!bytes) throw new Error("there is no such file");
      return bytes;
    },
    list: async () => names,
    inflate,
    measureImage,
    decodeImage,
  };
}
