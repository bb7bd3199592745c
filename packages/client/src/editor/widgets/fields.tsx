import { useSignal } from "@preact/signals";
import { type ComponentChildren, h, type JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../text/say.ts";

interface FieldProps<Value> {
  label: string;
  value: Value | undefined;
  /** What holds while the field is empty. */
  placeholder?: string;
  /** Called when the entry is finished, with undefined for an empty one. */
  onChange: (value: Value | undefined) => void;
}

export function Labelled({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ComponentChildren;
}): JSX.Element {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface Limits {
  required?: boolean;
  maxLength?: number;
  min?: number;
  max?: number;
  step?: "any";
}

/** Text that is half typed stays while the panel is drawn again. An entry outside its limits goes no further. */
export function TextField(props: FieldProps<string> & Limits & { isLong?: boolean }): JSX.Element {
  const { label, value = "", onChange, isLong, ...rest } = props;
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    (input.current as HTMLInputElement).value = value;
  }, [value]);
  const finish = (): void => {
    if (input.current?.reportValidity()) onChange(input.current.value.trim() || undefined);
  };
  const type = rest.min === undefined ? "text" : "number";
  const attributes = { ref: input, class: "field", onChange: finish, ...rest };
  return (
    <Labelled label={label}>
      {(id) =>
        h<Record<string, unknown>>(isLong ? "textarea" : "input", { id, ...attributes, ...(!isLong && { type }) })
      }
    </Labelled>
  );
}

export function NumberField({ value, onChange, ...rest }: FieldProps<number> & Limits & { min: number }): JSX.Element {
  return (
    <TextField value={value?.toString()} onChange={(text) => onChange(text ? Number(text) : undefined)} {...rest} />
  );
}

interface ChoiceFieldProps extends FieldProps<string> {
  choices: (readonly [value: string, name: string])[];
  /** Labels a field for typing a value that is not among the choices. */
  otherLabel?: string;
}

export function ChoiceField(props: ChoiceFieldProps): JSX.Element {
  const { label, value = "", placeholder, otherLabel, onChange } = props;
  const wantsOther = useSignal(false);
  const choices = [...(placeholder ? [["", placeholder]] : []), ...props.choices];
  const index = choices.findIndex(([choice]) => choice === value);
  const isOther = index < 0 || wantsOther.value;
  const choose = (chosen: number): void => {
    wantsOther.value = chosen === choices.length;
    if (!wantsOther.value) onChange(choices[chosen][0] || undefined);
  };
  return (
    <>
      <Labelled label={label}>
        {(id) => (
          <select id={id} class="field" onChange={(event) => choose(event.currentTarget.selectedIndex)}>
            {choices.map(([choice, name], at) => (
              <option key={choice} value={choice} selected={!isOther && at === index}>
                {name}
              </option>
            ))}
            {(otherLabel || isOther) && <option selected={isOther}>{otherLabel ? say("other") : value}</option>}
          </select>
        )}
      </Labelled>
      {isOther && otherLabel && <TextField label={otherLabel} value={value} onChange={onChange} />}
    </>
  );
}
