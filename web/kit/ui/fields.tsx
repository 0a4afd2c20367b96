import type { JSX } from "preact";
import { useId } from "preact/hooks";
import styles from "./fields.module.css";

interface FieldProps<Value> {
  readonly label: string;
  /** Help text under the control. */
  readonly help?: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  readonly choices: readonly { readonly value: Value; readonly label: string }[];
}

/** A radio group, for a few choices. */
export function Choice<Value>({ label, help, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class={styles.choices} data-part="choices">
        {choices.map((choice) => (
          <label key={choice.label}>
            <input type="radio" name={name} checked={choice.value === value} onChange={() => onChange(choice.value)} />
            <span>{choice.label}</span>
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

/** A drop-down list, for many choices. */
export function Select<Value>({ label, help, value, choices, onChange }: ChoiceProps<Value>): JSX.Element {
  const id = useId();
  const selectIndex = (index: number): void => {
    const choice = choices[index];
    if (choice) onChange(choice.value);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={choices.findIndex((choice) => choice.value === value)}
        onChange={(event) => selectIndex(event.currentTarget.selectedIndex)}
      >
        {choices.map((choice, index) => (
          <option key={choice.label} value={index}>
            {choice.label}
          </option>
        ))}
      </select>
      {help && <small>{help}</small>}
    </div>
  );
}

export function Toggle({ label, help, value, onChange }: FieldProps<boolean>): JSX.Element {
  return (
    <label class={styles.toggle}>
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}

/** A range input from 0 to 1. */
export function Slider({ label, value, onChange }: FieldProps<number>): JSX.Element {
  return (
    <label class={styles.slider}>
      <span class={styles.sliderName}>{label}</span>
      <input
        type="range"
        max={1}
        step={0.1}
        value={value}
        onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
