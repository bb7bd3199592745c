import { fileNameOf, readMap, withoutExtension } from "@surefoot/maps";
import { newPictureMap } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import { openProject } from "../desk.ts";
import { attempt } from "../dialogs/attempt.tsx";
import { closeModal, showModal } from "../dialogs/modal.ts";
import type { BroughtFiles } from "../files/brought-files.ts";
import { sourceBeside } from "../files/companions.ts";
import { findMaps, hasObstacles, isPicture } from "../files/find-maps.ts";
import { gatherProject } from "../project.ts";
import { say } from "../text/say.ts";
import { RowButton } from "../widgets/action-button.tsx";
import { MissingDialog } from "./missing-dialog.tsx";

async function openFile(path: string, files: BroughtFiles): Promise<void> {
  const missing = new Set<string>();
  const source = sourceBeside(path, files, missing);
  const file = fileNameOf(path);
  const ask = (onGoWithout?: () => Promise<void>): void => {
    const retry = (more: BroughtFiles): Promise<void> => openFile(path, new Map([...files, ...more]));
    showModal(<MissingDialog file={file} missing={[...missing]} onFiles={retry} onGoWithout={onGoWithout} />);
  };
  try {
    const isBlank = isPicture(path) && !hasObstacles(path, [...files.keys()]);
    const { document, warnings } = isBlank
      ? { document: await newPictureMap(file, source), warnings: [] }
      : await readMap(file, source);
    const project = await gatherProject(withoutExtension(file), document, source);
    if (missing.size > 0) ask(() => openProject(project, warnings));
    else await openProject(project, warnings);
  } catch (error) {
    const { message } = error as Error;
    if (![...missing].some((companion) => message.includes(companion))) throw error;
    ask();
  }
}

function WhichDialog({ paths, files }: { paths: string[]; files: BroughtFiles }): JSX.Element {
  return (
    <Dialog title={say("opening.which")} onClose={closeModal}>
      <div class="rows">
        {paths.map((path) => (
          <RowButton
            key={path}
            title={fileNameOf(path)}
            note={path}
            onClick={() => attempt(() => openFile(path, files))}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** With no map among the files, a picture becomes one. */
export async function openBrought(files: BroughtFiles): Promise<void> {
  const maps = await findMaps(files);
  const paths = maps.length > 0 ? maps : [...files.keys()].filter(isPicture);
  if (paths.length === 0) throw new Error(say("opening.noMap", { files: [...files.keys()].slice(0, 5).join(", ") }));
  if (paths.length === 1) await openFile(paths[0], files);
  else showModal(<WhichDialog paths={paths} files={files} />);
}
