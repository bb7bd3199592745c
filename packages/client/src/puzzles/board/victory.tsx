import type { Win } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Seat } from "../play/seat.ts";
import { clockText, say } from "../text/say.ts";

export function Victory({ seat, win, onClose }: { seat: Seat; win: Win; onClose: () => void }): JSX.Element {
  const { deal, shortest } = seat.own.value;
  const { kind } = deal.puzzle;
  const best = typeof shortest.value === "object" ? shortest.value : undefined;
  const choices = useRef<HTMLDivElement>(null);
  useEffect(() => {
    choices.current?.querySelector("button")?.focus({ preventScroll: true });
    if (!best && !seat.answer.value) void seat.consult({ from: "start" });
  }, []);

  const { source, id = "", puzzle } = deal;
  const dealAgain = (): Promise<void> =>
    seat.deal(source === "classic" ? { source, id } : source === "own" ? { source, puzzle } : { source });
  const verdict =
    best &&
    (win.moves === best.moves ? say("victory.perfect") : say("victory.over", { count: win.moves - best.moves }));
  return (
    <section class="victory paper" role="alert">
      <span class="stamp" lang="zh-CN" aria-hidden="true">
        胜
      </span>
      <h3>{say(`victory.${seat.isGate && win.isCredited ? "gate" : kind}`)}</h3>
      <table>
        <thead>
          <tr>
            <td />
            <th>{say("victory.you")}</th>
            <th>{say("shortest")}</th>
          </tr>
        </thead>
        <tbody>
          {(kind === "huarong" ? (["moves", "steps"] as const) : (["moves"] as const)).map((metric) => (
            <tr key={metric}>
              <th>{say(metric)}</th>
              <td>{win[metric]}</td>
              <td>{best?.[metric] ?? "?"}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {verdict} {say("victory.time", { time: clockText(win.elapsedMs, 1) })}
      </p>
      <p class="aside">
        {say(seat.isGate && !win.isCredited ? "victory.stillShut" : `victory.ranking.${win.ranking}`)}
      </p>
      <div ref={choices} class="choices">
        {win.isCredited && (
          <button type="button" class="button primary" onClick={onClose}>
            {say("victory.onward")}
          </button>
        )}
        {!(win.isCredited && seat.isGate) && (
          <button type="button" class={win.isCredited ? "button" : "button primary"} onClick={dealAgain}>
            {say("boards.again")}
          </button>
        )}
      </div>
    </section>
  );
}
