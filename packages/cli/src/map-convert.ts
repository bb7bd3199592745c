import { Command } from "commander";

export function mapConvertCommand(): Command {
  return new Command("convert")
    .description("write a map of any format as a Tiled .tmj file")
    .argument("<in>", "the map; for a picture with a shadow map, the picture")
    .argument("<out.tmj>", "the file to write")
    .action(async (input: string, output: string) => {
      if (!/\.(tmj|json)$/i.test(output)) throw new Error(`${output}: the name of the file to write must end in .tmj`);
      const { readMap } = await import("@surefoot/maps");
      const { localSource, portablePath, saveTmj } = await import("@surefoot/server/map-files");
      const { document, warnings } = await readMap(portablePath(input), localSource());
      await saveTmj(document, output);
      for (const warning of warnings) console.error(`Warning: ${warning}`);
      console.log(`Wrote ${output}: ${document.width}×${document.height} tiles, ${document.orientation}`);
    });
}
