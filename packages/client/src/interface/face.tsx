import type { ArtManifest, LookName } from "@surefoot/protocol";
import type { JSX } from "preact";
import { artUrl } from "../art.ts";

/** The head of a look's portrait. */
export function Face({ art, look }: { art: ArtManifest; look: LookName }): JSX.Element {
  return (
    <span class="face">
      <img src={artUrl(art.looks[look].portrait)} alt="" />
    </span>
  );
}
