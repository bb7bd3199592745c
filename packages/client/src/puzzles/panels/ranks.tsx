import type { Leader } from "@surefoot/protocol";
import type { JSX } from "preact";
import { clockText, say } from "../text/say.ts";

export function Ranks({ leaders }: { leaders: Leader[] }): JSX.Element {
  return (
    <table class="ranks">
      <thead>
        <tr>
          <th>#</th>
          <th>{say("leaders.player")}</th>
          <th>{say("moves")}</th>
          <th>{say("time")}</th>
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ name, moves, elapsedMs, isOwn }, index) => (
          <tr key={name} aria-current={isOwn}>
            <td>{index + 1}</td>
            <td>
              <bdi>{name}</bdi> {isOwn && say("leaders.you")}
            </td>
            <td>{moves}</td>
            <td>{clockText(elapsedMs, 1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
