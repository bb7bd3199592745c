import type { MapObject } from "@surefoot/maps";
import { setProperty } from "@surefoot/maps/editing";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { mapName } from "../../text/names.ts";
import { guide, refreshGuide } from "../server/guide.ts";
import { say } from "../text/say.ts";
import { arrivalsIn, ownArrivals } from "../tools/placing.ts";
import { ChoiceField, TextField } from "../widgets/fields.tsx";
import type { Bench } from "../workbench/bench.ts";
import { propertiesOf } from "./properties.ts";

export function PortalFields({ bench, object }: { bench: Bench; object: MapObject }): JSX.Element {
  useEffect(() => void refreshGuide(), []);
  const { text } = propertiesOf(bench, object);
  const maps = guide.value?.maps ?? [];
  const target = text("map").value;
  const arrivals =
    (target ? arrivalsIn(bench, target) : ownArrivals(bench).filter((name) => name !== object.name)) ?? [];
  const retarget = (map: string | undefined): void =>
    bench.edit(() => {
      setProperty(bench.editor, object, "map", map);
      setProperty(bench.editor, object, "spawn", undefined);
    });
  return (
    <>
      <ChoiceField
        label={say("fields.target")}
        placeholder={say("fields.thisMap")}
        otherLabel={say("fields.targetId")}
        choices={maps.map(({ id, name }) => [id, mapName(id, name)])}
        value={target}
        onChange={retarget}
      />
      <ChoiceField
        label={say("fields.arrival")}
        placeholder={say("fields.firstSpawn")}
        otherLabel={say("fields.arrivalName")}
        choices={[...new Set(arrivals)].filter(Boolean).map((name) => [name, name])}
        {...text("spawn")}
      />
      <TextField label={say("fields.gate")} placeholder={say("fields.none")} {...text("gate")} />
    </>
  );
}
