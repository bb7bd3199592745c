import type { JSX } from "preact";

interface SegmentsProps<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  nameOf: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
}

/** A row of buttons of which one is pressed. */
export function Segments<Choice extends string>(props: SegmentsProps<Choice>): JSX.Element {
  const { label, choices, chosen, nameOf, onChoose } = props;
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map((choice) => (
        <button key={choice} type="button" aria-pressed={choice === chosen} onClick={() => onChoose(choice)}>
          {nameOf(choice)}
        </button>
      ))}
    </fieldset>
  );
}
