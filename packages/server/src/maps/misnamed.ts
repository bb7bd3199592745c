import { familyOf, isGridFile, isImageFile } from "@surefoot/maps";

/** What spreadsheets and text editors make of a map's name, and other ways of writing `.shadow`. */
const SLIPS: [slip: RegExp, meant: string][] = [
  [/(\.(?:map|maze))\.(?:txt|csv)$/i, "$1"],
  [/\.csv$/i, ".map"],
  [/[-_ ]shadow(\.\w+)$/i, ".shadow$1"],
];

/** The name under which a file that is passed over would be read. */
export function meantNameOf(file: string): string | undefined {
  const found = SLIPS.find(([slip]) => slip.test(file));
  return found && file.replace(...found);
}

/** Inner folders are left alone: the shadows of sprites and Tiled's exports are kept there. */
export function findMisnamed(files: string[]): string[] {
  const outer = new Set(files.filter((file) => !file.includes("/")));
  const pictures = new Set([...outer].filter(isImageFile).map(familyOf));
  return [...outer].filter((file) => {
    const meant = meantNameOf(file);
    return meant && !outer.has(meant) && (isGridFile(meant) || (isImageFile(meant) && pictures.has(familyOf(meant))));
  });
}
