import type { JSX } from "preact";
import { isSignedIn, signOut } from "../../admin/sign-in-token.ts";
import { LanguagePicker } from "../../interface/language-picker.tsx";
import { Landscape } from "../../interface/title/landscape.tsx";
import { t } from "../../text/language.ts";
import { art } from "../art.ts";
import { askToSignIn } from "../dialogs/attempt.tsx";
import { showModal } from "../dialogs/modal.ts";
import { say } from "../text/say.ts";
import { FileButton } from "../widgets/file-button.tsx";
import { Glyph } from "../widgets/glyph.tsx";
import { useDrop } from "../widgets/use-drop.ts";
import { DraftList } from "./draft-list.tsx";
import { NewMapDialog } from "./new-map-dialog.tsx";
import { openBrought } from "./opening.tsx";
import { chooseServedMap } from "./served-dialog.tsx";
import "../../interface/title/title.css";
import "./start.css";

const SHAPES = {
  square: "square",
  diamond: "diamond",
  picture: "picture",
  served: "server",
  files: "file",
  folder: "folder",
} as const;

function Way({ way }: { way: keyof typeof SHAPES }): JSX.Element {
  return (
    <>
      <Glyph shape={SHAPES[way]} />
      <b>{say(`start.${way}`)}</b>
      <small>{say(`start.notes.${way}`)}</small>
    </>
  );
}

export function StartScreen(): JSX.Element {
  useDrop(openBrought);
  return (
    <main class="title start">
      {art.value && <Landscape art={art.value} />}
      <LanguagePicker />
      <header>
        <h1>{say("title")}</h1>
        <p class="motto">{say("start.motto", { game: t("game.name") })}</p>
      </header>
      <div class="paper">
        <DraftList />
        <section>
          <h2 class="caption">{say("start.make")}</h2>
          <div class="ways">
            {(["square", "diamond"] as const).map((shape) => (
              <button key={shape} type="button" class="way" onClick={() => showModal(<NewMapDialog shape={shape} />)}>
                <Way way={shape} />
              </button>
            ))}
            <FileButton class="way" takes="image" onFiles={openBrought}>
              <Way way="picture" />
            </FileButton>
          </div>
        </section>
        <section>
          <h2 class="caption">{say("start.open")}</h2>
          <div class="ways">
            <button type="button" class="way" onClick={chooseServedMap}>
              <Way way="served" />
            </button>
            {(["files", "folder"] as const).map((way) => (
              <FileButton key={way} class="way" takes={way} onFiles={openBrought}>
                <Way way={way} />
              </FileButton>
            ))}
          </div>
        </section>
        <footer class="title-links">
          <p class="note">{say("start.drop")}</p>
          <button type="button" onClick={() => (isSignedIn() ? signOut() : askToSignIn())}>
            {say(isSignedIn() ? "server.signOut" : "server.signIn")}
          </button>
        </footer>
      </div>
    </main>
  );
}
