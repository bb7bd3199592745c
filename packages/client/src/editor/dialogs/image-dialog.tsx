import { useSignal } from "@preact/signals";
import { fileNameOf } from "@surefoot/maps";
import { imageTileset } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { Segments } from "../../interface/segments.tsx";
import type { BroughtFiles } from "../files/brought-files.ts";
import { browserSource } from "../files/browser-source.ts";
import { say } from "../text/say.ts";
import { Labelled, NumberField } from "../widgets/fields.tsx";
import { FileButton } from "../widgets/file-button.tsx";
import { SizeFields } from "../widgets/size-fields.tsx";
import { addArt } from "../workbench/adding-art.ts";
import type { Bench } from "../workbench/bench.ts";
import { CutOutPreview } from "./cut-out-preview.tsx";
import { FormDialog } from "./form-dialog.tsx";

interface ImageDialogProps {
  bench: Bench;
  files: BroughtFiles;
  image: string;
  mask?: string;
}

/** Makes a sprite or a tileset of an image. */
export function ImageDialog({ bench, image, ...brought }: ImageDialogProps): JSX.Element {
  const files = useSignal(brought.files);
  const kind = useSignal<"sprite" | "tileset">("sprite");
  const cut = useSignal<"alpha" | "key" | "mask">(brought.mask ? "mask" : "alpha");
  const mask = useSignal(brought.mask);
  const colorKey = useSignal("#ff00ff");
  const tileSize = useSignal({ width: bench.document.tilewidth, height: bench.document.tileheight });
  const gaps = useSignal({ margin: 0, spacing: 0 });
  const blocks = useSignal(false);
  const source = browserSource((path) => files.value.get(path)?.());
  const art = {
    image,
    colorKey: cut.value === "key" ? colorKey.value : undefined,
    mask: cut.value === "mask" ? mask.value : undefined,
    blocks: blocks.value,
    ...(kind.value === "tileset" && { tileSize: tileSize.value, ...gaps.value }),
  };
  async function takeMask(chosen: BroughtFiles): Promise<void> {
    const [[path, read]] = chosen;
    mask.value = `mask/${path}`;
    files.value = new Map(files.value).set(mask.value, read);
  }
  function takeKey(color: string): void {
    colorKey.value = color;
    cut.value = "key";
  }
  const add = async (): Promise<void> => addArt(bench, await imageTileset(source, art), source);
  return (
    <FormDialog title={fileNameOf(image)} verb={say("art.add")} onSubmit={add}>
      <CutOutPreview source={source} art={art} onColor={takeKey} />
      <Segments
        label={say("art.kind")}
        choices={["sprite", "tileset"] as const}
        chosen={kind.value}
        nameOf={(choice) => say(`art.kinds.${choice}`)}
        onChoose={(choice) => (kind.value = choice)}
      />
      {kind.value === "tileset" && (
        <>
          <SizeFields size={tileSize} unit="pixels" />
          {(["margin", "spacing"] as const).map((gap) => (
            <NumberField
              key={gap}
              label={say(`art.${gap}`)}
              min={0}
              value={gaps.value[gap]}
              onChange={(pixels = 0) => (gaps.value = { ...gaps.value, [gap]: pixels })}
            />
          ))}
        </>
      )}
      <Segments
        label={say("art.cut")}
        choices={["alpha", "key", "mask"] as const}
        chosen={cut.value}
        nameOf={(choice) => say(`art.cuts.${choice}`)}
        onChoose={(choice) => (cut.value = choice)}
      />
      <p class="note">{say(`art.cutNotes.${cut.value}`)}</p>
      {cut.value === "key" && (
        <Labelled label={say("art.cuts.key")}>
          {(id) => (
            <input
              id={id}
              type="color"
              value={colorKey.value}
              onInput={(event) => takeKey(event.currentTarget.value)}
            />
          )}
        </Labelled>
      )}
      {cut.value === "mask" && (
        <FileButton class="button" takes="image" onFiles={takeMask}>
          {mask.value ? fileNameOf(mask.value) : say("art.chooseMask")}
        </FileButton>
      )}
      <label>
        <input
          type="checkbox"
          checked={blocks.value}
          onChange={(event) => (blocks.value = event.currentTarget.checked)}
        />{" "}
        {say(`art.blocks.${kind.value}`)}
      </label>
    </FormDialog>
  );
}
