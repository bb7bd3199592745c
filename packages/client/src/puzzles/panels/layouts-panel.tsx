import { useSignal } from "@preact/signals";
import type { HostLayout } from "@surefoot/protocol";
import { type Board, BoardError, CLASSIC_LAYOUTS, isSolved, parseHuarong } from "@surefoot/puzzles";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Seat } from "../play/seat.ts";
import { faultInWords, layoutName, say } from "../text/say.ts";
import { BoardCard } from "./board-card.tsx";

/** More than the reader accepts, so that it can say that a file is too long without the whole being read. */
const READ_BYTES = 2 ** 20;

export function LayoutsPanel({ seat }: { seat: Seat }): JSX.Element {
  const hosts = useSignal<HostLayout[]>([]);
  const complaint = useSignal("");
  const { deal } = seat.own.value;
  useEffect(() => void seat.link.ask("layouts", undefined).then((layouts) => (hosts.value = layouts ?? [])), []);

  const playOwn = (name: string, start: Board): void => {
    const puzzle = { kind: "huarong", start } as const;
    complaint.value = isSolved(puzzle, start) ? `${name}: ${say("boards.solvedAlready")}` : "";
    if (!complaint.value) void seat.deal({ source: "own", puzzle });
  };
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (!file) return;
    try {
      playOwn(file.name, parseHuarong(await file.slice(0, READ_BYTES).text()));
    } catch (error) {
      complaint.value = `${file.name}: ${error instanceof BoardError ? faultInWords(error.fault, error.line) : error}`;
    }
    // The same file can then be chosen again once it is mended.
    input.value = "";
  };

  return (
    <>
      <div class="row">
        <button type="button" class="button" onClick={() => seat.deal({ source: "easy" })}>
          {say("sources.easy")}
        </button>
        <label class="button" title={say("boards.fileFormat")}>
          {say("boards.file")}
          <input type="file" class="unseen" onChange={(event) => openFile(event.currentTarget)} />
        </label>
      </div>
      <p class="complaint" role="alert">
        {complaint.value && `${complaint.value} ${say("boards.fileFormat")}`}
      </p>
      {hosts.value.length > 0 && (
        <>
          <h3 class="caption">{say("boards.hosts")}</h3>
          <div class="cards">
            {hosts.value.map(({ name, board }) => (
              <BoardCard
                key={`${name} ${board}`}
                board={board}
                name={name}
                isChosen={String(board) === String(deal.puzzle.start)}
                onChoose={() => playOwn(name, board)}
              />
            ))}
          </div>
        </>
      )}
      <h3 class="caption">{say("boards.classics")}</h3>
      <div class="cards">
        {CLASSIC_LAYOUTS.map((layout) => (
          <BoardCard
            key={layout.id}
            board={layout.board}
            name={layoutName(layout)}
            note={layout.easy ? say("boards.easy") : undefined}
            isChosen={deal.id === layout.id}
            onChoose={() => seat.deal({ source: "classic", id: layout.id })}
          />
        ))}
      </div>
    </>
  );
}
