import { join, resolve } from "node:path";
import { buildGame } from "./build-game.ts";
import { root } from "./folders.ts";

await buildGame(resolve(process.argv[2] ?? join(root, "dist")));
