import type { MapObject } from "@surefoot/maps";
import type { JSX } from "preact";
import { speciesFor, speciesTitle } from "../palette/species.ts";
import { say } from "../text/say.ts";
import { dropPatrol, patrolOf, startPatrol } from "../tools/patrol.ts";
import { ActionButton } from "../widgets/action-button.tsx";
import { ChoiceField, NumberField, TextField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import type { MarkerType } from "../workbench/supply.ts";
import { PortalFields } from "./portal-fields.tsx";
import { propertiesOf } from "./properties.ts";

interface MarkerProps {
  bench: Bench;
  object: MapObject;
}

function RadiusField({ bench, object }: MarkerProps): JSX.Element {
  const radius = propertiesOf(bench, object).number("radius");
  return (
    <NumberField
      label={say("fields.radius")}
      placeholder={say("fields.usual")}
      min={0}
      max={4096}
      step="any"
      {...radius}
    />
  );
}

function SpeciesField({ bench, object, type }: MarkerProps & { type: "animal" | "npc" }): JSX.Element {
  const { value, onChange } = propertiesOf(bench, object).text("species");
  const species = (value ?? (type === "animal" ? object.name : "villager")).toLowerCase();
  const choices = speciesFor(type).map((id) => [id, speciesTitle(id)] as const);
  return <ChoiceField label={say("fields.species")} choices={choices} value={species} onChange={onChange} />;
}

function AnimalFields({ bench, object }: MarkerProps): JSX.Element {
  const count = propertiesOf(bench, object).number("count");
  return (
    <>
      <SpeciesField bench={bench} object={object} type="animal" />
      <NumberField label={say("fields.count")} placeholder="1" min={0} max={1000} {...count} />
      <RadiusField bench={bench} object={object} />
      <ActionButton onClick={() => startPatrol(bench, object)}>{say("patrol.draw")}</ActionButton>
      {patrolOf(bench, object) && (
        <ActionButton onClick={() => bench.edit(() => dropPatrol(bench, object))}>{say("patrol.drop")}</ActionButton>
      )}
    </>
  );
}

function PersonFields({ bench, object }: MarkerProps): JSX.Element {
  return (
    <>
      <SpeciesField bench={bench} object={object} type="npc" />
      <TextField label={say("fields.says")} isLong {...propertiesOf(bench, object).text("says")} />
      <RadiusField bench={bench} object={object} />
    </>
  );
}

function PuzzleFields({ bench, object }: MarkerProps): JSX.Element {
  const { text } = propertiesOf(bench, object);
  const games = (["tiles", "huarong"] as const).map((game) => [game, say(`games.${game}`)] as const);
  return (
    <>
      <ChoiceField label={say("fields.game")} choices={games} {...text("game")} value={text("game").value ?? "tiles"} />
      <TextField label={say("fields.opens")} placeholder={say("fields.none")} {...text("opens")} />
    </>
  );
}

export const MARKER_FIELDS: Partial<Record<MarkerType, (props: MarkerProps) => JSX.Element>> = {
  portal: PortalFields,
  animal: AnimalFields,
  npc: PersonFields,
  puzzle: PuzzleFields,
  place: RadiusField,
};
