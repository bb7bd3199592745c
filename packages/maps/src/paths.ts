/** A URL, or a path that starts at a root or a drive. */
const ABSOLUTE = /^([a-z][a-z\d+.-]*:|\/)/i;

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function fileNameOf(path: string): string {
  return path.slice(folderOf(path).length);
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

export function withoutExtension(path: string): string {
  return path.replace(/\.[^./]+$/, "");
}

/** The path that `reference` means when `file` names it. Maps saved on Windows may use backslashes. */
export function resolvePath(file: string, reference: string): string {
  const path = reference.replaceAll("\\", "/");
  if (ABSOLUTE.test(path)) return path;
  const parts: string[] = [];
  for (const part of (folderOf(file) + path).split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return (file.startsWith("/") ? "/" : "") + parts.join("/");
}
