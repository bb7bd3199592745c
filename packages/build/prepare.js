// npm installs from a git URL by running `prepare` in a clone, twice, on whichever Node it has: hence no TypeScript.
// pnpm runs it at every install, where `start` and `prepack` would then build a second time.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!process.env.npm_config_user_agent?.startsWith("pnpm/") && !existsSync("dist")) {
  execSync("npx -y pnpm run prepack", { stdio: "inherit" });
}
