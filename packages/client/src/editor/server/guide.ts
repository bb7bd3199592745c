import { signal } from "@preact/signals";
import { type EditorGuide, PUBLISHING_URLS } from "@surefoot/protocol";
import { isSignedIn } from "../../admin/sign-in-token.ts";
import { askToSignIn } from "../dialogs/attempt.tsx";
import { isRefusal, requestJson } from "./requests.ts";
import { listServedMaps } from "./served-maps.ts";

/** What the server offers a map: species, and places for portals to lead to. Undefined until it has said. */
export const guide = signal<EditorGuide | undefined>(undefined);

/** Only the host is told of the maps that are not listed. Without an answer, what was last known stays. */
export async function refreshGuide(): Promise<void> {
  try {
    const [offered, all] = await Promise.all([
      requestJson<EditorGuide>(PUBLISHING_URLS.guide),
      isSignedIn() && listServedMaps(),
    ]);
    guide.value = { ...offered, maps: all || offered.maps };
  } catch (error) {
    // A server with a password tells a stranger nothing, not even its tilesets.
    if (isRefusal(error, "sign-in") && !guide.peek()) askToSignIn();
  }
}
