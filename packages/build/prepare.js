// npm installs from a git URL by running `prepare` in a clone, twice, on whichever Node it has: hence no TypeScript.
// pnpm runs it at every install, where `start` and `prepack` would then build a second time.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const { npm_config_user_agent: installer, npm_config_global: isGlobal, _PACOTE_NO_PREPARE_: isClone } = process.env;

if (!installer?.startsWith("pnpm/") && !existsSync("dist")) {
  execSync("npx -y pnpm run prepack", { stdio: "inherit" });
  if (isClone && isGlobal) {
    // With --global, npm has linked the package's place to this clone. It would unpack into it, and then delete it.
    const place = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "surefoot");
    if (lstatSync(place).isSymbolicLink()) {
      unlinkSync(place);
      mkdirSync(place);
    }
  }
}
