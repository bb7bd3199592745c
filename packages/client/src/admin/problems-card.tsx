import type { MapProblem } from "@surefoot/protocol";
import type { JSX } from "preact";
import { useFollowed } from "./api.ts";
import { Card, Rows } from "./card.tsx";
import { say } from "./say.ts";

export function ProblemsCard(): JSX.Element {
  const rows = useFollowed<MapProblem[]>("map-problems").reply?.map(({ severity, message }) => (
    <li key={message} class="problem">
      <div>
        <span class={`tag ${severity}`}>{say(`problems.${severity}`)}</span> <span lang="en">{message}</span>
      </div>
    </li>
  ));
  return (
    <Card title={say("problems.title")} count={rows?.length}>
      <Rows rows={rows} empty={say("problems.none")} />
    </Card>
  );
}
