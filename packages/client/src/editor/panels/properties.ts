import { type Layer, type MapDocument, type MapObject, textProperty } from "@surefoot/maps";
import { setProperty } from "@surefoot/maps/editing";
import type { Bench } from "../workbench/bench.ts";

interface Binding<Value> {
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

/** Ties fields to the properties of a map, a layer or an object. The component is drawn again after each step. */
export function propertiesOf(
  bench: Bench,
  owner: MapDocument | Layer | MapObject,
): { text(name: string): Binding<string>; number(name: string): Binding<number> } {
  void bench.document;
  const setter = (name: string) => (value: string | number | undefined) =>
    bench.edit(() => setProperty(bench.editor, owner, name, value));
  return {
    text: (name) => ({ value: textProperty(owner, name), onChange: setter(name) }),
    number(name): Binding<number> {
      const text = textProperty(owner, name);
      return { value: text === undefined ? undefined : Number(text), onChange: setter(name) };
    },
  };
}
