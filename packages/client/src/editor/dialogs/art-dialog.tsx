import { extensionOf, fileNameOf, isImageFile, type MapDocument, readTileset, type Tileset } from "@surefoot/maps";
import { isScenery } from "@surefoot/maps/editing";
import { PUBLISHING_URLS } from "@surefoot/protocol";
import type { JSX } from "preact";
import { Dialog } from "../../interface/dialog.tsx";
import type { BroughtFiles } from "../files/brought-files.ts";
import { sourceBeside } from "../files/companions.ts";
import { requestJson } from "../server/requests.ts";
import { shippedSource } from "../server/served-maps.ts";
import { MissingDialog } from "../start/missing-dialog.tsx";
import { artName, say } from "../text/say.ts";
import { FileButton } from "../widgets/file-button.tsx";
import { useAnswer } from "../widgets/use-answer.ts";
import { useDrop } from "../widgets/use-drop.ts";
import { addArt } from "../workbench/adding-art.ts";
import type { Bench } from "../workbench/bench.ts";
import { attempt } from "./attempt.tsx";
import { ImageDialog } from "./image-dialog.tsx";
import { closeModal, showModal } from "./modal.ts";

/** Tiled's tilesets, or else an image and perhaps its mask. */
export async function addBroughtArt(bench: Bench, files: BroughtFiles): Promise<void> {
  const paths = [...files.keys()];
  const tilesets = paths.filter((path) => ["tsx", "tsj", "json"].includes(extensionOf(path)));
  if (tilesets.length === 0) {
    const [image, mask] = paths.filter(isImageFile).sort((a, b) => Number(/mask/i.test(a)) - Number(/mask/i.test(b)));
    if (!image) throw new Error(say("art.none"));
    return showModal(
      <ImageDialog bench={bench} files={files} image={image} mask={/mask/i.test(mask) ? mask : undefined} />,
    );
  }
  for (const path of tilesets) {
    const missing = new Set<string>();
    const source = sourceBeside(path, files, missing);
    try {
      await addArt(bench, await readTileset(fileNameOf(path), source), source);
    } catch (error) {
      if (missing.size === 0) throw error;
      const retry = (more: BroughtFiles): Promise<void> => addBroughtArt(bench, new Map([...files, ...more]));
      return showModal(<MissingDialog file={path} missing={[...missing]} onFiles={retry} />);
    }
  }
  closeModal();
}

/** Scenery can stand on any map, but ground only on one whose cells are as wide as its tiles. */
async function shippedFor({ tilewidth, tilesets }: MapDocument): Promise<string[]> {
  const files = await requestJson<string[]>(PUBLISHING_URLS.tilesets);
  const shipped = await Promise.all(files.map((file) => requestJson<Tileset>(PUBLISHING_URLS.shipped(file))));
  return shipped
    .filter((tileset) => isScenery(tileset) || tileset.tilewidth === tilewidth)
    .map(({ name }) => name)
    .filter((name) => !tilesets.some((own) => own.name === name));
}

export function ArtDialog({ bench }: { bench: Bench }): JSX.Element {
  const take = (files: BroughtFiles): Promise<void> => addBroughtArt(bench, files);
  useDrop(take);
  const { answer: offered = [], fault } = useAnswer(() => shippedFor(bench.document), []);
  const addShipped = (name: string): Promise<void> =>
    attempt(async () => {
      await addArt(bench, await readTileset(`${name}.tsj`, shippedSource), shippedSource);
      closeModal();
    });
  return (
    <Dialog title={say("art.title")} onClose={closeModal}>
      <p>{say("art.own")}</p>
      <FileButton class="button primary" takes="files" onFiles={take}>
        {say("art.choose")}
      </FileButton>
      <h3 class="caption">{say("art.shipped")}</h3>
      {fault && <p class="fault">{fault}</p>}
      <div class="shipped-art">
        {offered.map((name) => (
          <button key={name} type="button" class="row-button" onClick={() => addShipped(name)}>
            <img src={PUBLISHING_URLS.shipped(`${name}.png`)} alt="" loading="lazy" />
            {artName(name)}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
