import path from "node:path";
import { Command, Option } from "commander";

export function mapCheckCommand(shippedFolder: string): Command {
  return new Command("check")
    .description("read a map of any format, report its problems and show a preview")
    .argument("<file>", "the map; for a picture with a shadow map, the picture")
    .addOption(
      new Option("--maps <folder>", "where the maps that its portals lead to are (default: its own folder)").env(
        "SUREFOOT_MAPS",
      ),
    )
    .option("--json", "print the report as JSON")
    .action(async (file: string, options: { maps?: string; json?: boolean }) => {
      const { checkMap } = await import("./map-check-report.ts");
      const report = await checkMap(file, [options.maps ?? path.dirname(file), shippedFolder]);
      const { describeReport } = await import("./map-check-text.ts");
      console.log(options.json ? JSON.stringify(report) : describeReport(file, report));
    });
}
