import { type DecodedImage, ImageShelf, type MapSource } from "@surefoot/maps";
import { type ImageArt, imageTileset } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { say } from "../text/say.ts";
import { Picture } from "../widgets/picture.tsx";
import { useAnswer } from "../widgets/use-answer.ts";

interface CutOutPreviewProps {
  source: MapSource;
  art: ImageArt;
  /** Hears the colour of a pixel that is clicked. */
  onColor: (color: string) => void;
}

async function cutOut(source: MapSource, art: ImageArt): Promise<{ image: DecodedImage; tiles: number }> {
  const tileset = await imageTileset(source, art);
  const shelf = new ImageShelf(source);
  const image = await shelf.imageOf(tileset);
  if (!image) throw new Error([...shelf.warnings].join());
  return { image, tiles: tileset.tilecount };
}

/** The image as the game will draw it. */
export function CutOutPreview({ source, art, onColor }: CutOutPreviewProps): JSX.Element {
  const { answer, fault } = useAnswer(() => cutOut(source, art), [JSON.stringify(art)]);
  if (!answer) return <p class="fault">{fault}</p>;
  const { width, height, data } = answer.image;
  function pick({ target, offsetX, offsetY }: PointerEvent): void {
    const scale = width / (target as Element).clientWidth;
    const at = 4 * (Math.floor(offsetY * scale) * width + Math.floor(offsetX * scale));
    onColor(`#${data.subarray(at, at + 3).toHex()}`);
  }
  return (
    <figure class="cut-out">
      <Picture image={answer.image} onPointerUp={pick} />
      <figcaption class="note">{say("art.size", { width, height, count: answer.tiles })}</figcaption>
    </figure>
  );
}
