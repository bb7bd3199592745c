#!/usr/bin/env node
import manifest from "../../../package.json" with { type: "json" };

const neededNode = Number(manifest.publishConfig.engines.node.replace(">=", ""));

// An older Node could not even parse the rest, so that is loaded only now.
if (Number.parseInt(process.versions.node, 10) >= neededNode) {
  const { runProgram } = await import("./program.ts");
  await runProgram(import.meta.filename);
} else {
  console.error(
    `surefoot: it needs Node ${neededNode} or later, and this is ${process.versions.node}. ` +
      `Install one from nodejs.org, or put "npx -y -p node@${neededNode} --" before the command.`,
  );
  process.exitCode = 1;
}
