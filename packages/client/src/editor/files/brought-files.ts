import { extensionOf, LIMITS, MapError, megabytes } from "@surefoot/maps";
import { unzipSync } from "fflate";
import { type FileWithPath, fromEvent } from "file-selector";

/** Files that were chosen or dropped, by path. Nothing is read until it is wanted: a folder may hold anything. */
export type BroughtFiles = Map<string, () => Promise<Uint8Array>>;

function checkFileSize(bytes: number): void {
  if (bytes > LIMITS.fileBytes) {
    throw new Error(`the file is ${megabytes(bytes)}; the limit is ${megabytes(LIMITS.fileBytes)}`);
  }
}

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

async function filesInZip(zip: File): Promise<BroughtFiles> {
  const files: BroughtFiles = new Map();
  try {
    const bytes = await bytesOf(zip);
    unzipSync(bytes, {
      filter({ name, originalSize }): boolean {
        files.set(name.replaceAll("\\", "/"), async () => {
          checkFileSize(originalSize);
          return unzipSync(bytes, { filter: (entry) => entry.name === name })[name];
        });
        return false;
      },
    });
  } catch (error) {
    throw new MapError(zip.name, undefined, (error as Error).message);
  }
  return files;
}

/** Folders, hidden files and the copies that macOS adds to a zip file. */
const IGNORED = /(^|\/)(\.|__MACOSX\/)|\/$/;

/** From a drop or from a file input. A zip file that is brought alone stands for what is in it. */
export async function filesFrom(event: Event): Promise<BroughtFiles> {
  const files = (await fromEvent(event)) as FileWithPath[];
  const found =
    files.length === 1 && extensionOf(files[0].name) === "zip"
      ? await filesInZip(files[0])
      : files.map((file) => [(file.relativePath ?? file.name).replace(/^\.?\//, ""), () => bytesOf(file)] as const);
  return new Map([...found].filter(([path]) => !IGNORED.test(path)));
}
