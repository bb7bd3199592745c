import { join } from "node:path";

export const root = join(import.meta.dirname, "../../..");
export const packages = join(root, "packages");
export const cache = join(root, "node_modules/.cache/surefoot");
