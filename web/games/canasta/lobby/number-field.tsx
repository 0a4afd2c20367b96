import type { JSX } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { parseNumber } from "./changes.ts";
import { t } from "./form-locales/index.ts";
import styles from "./options-form.module.css";

interface NumberFieldProps {
  readonly label: string;
  readonly value: number;
  readonly min: number;
  readonly max: number;
  /** Called with an in-range value. Returns an error message if it is rejected. */
  readonly onChange: (value: number) => string | undefined;
}

/** Shows `value`, except while the host is typing or has entered invalid text. */
export function NumberField({ label, value, min, max, onChange }: NumberFieldProps): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState<{ readonly text: string; readonly error?: string }>();
  useLayoutEffect(() => setTyped(undefined), [value]);
  const commitText = (text: string): void => {
    const number = parseNumber(text);
    const usable = number !== undefined && number >= min && number <= max;
    const error = usable ? number !== value && onChange(number) : t("outOfRange", { min, max });
    setTyped(error ? { text, error } : undefined);
  };
  return (
    <div class={joinClasses("field", styles.number)}>
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        // A phone's number pad has no minus sign.
        inputMode={min < 0 ? "text" : "numeric"}
        autocomplete="off"
        value={typed?.text ?? formatNumber(value)}
        aria-invalid={typed?.error ? true : undefined}
        aria-describedby={`${id}-problem`}
        onInput={(event) => setTyped({ text: event.currentTarget.value })}
        onChange={(event) => commitText(event.currentTarget.value)}
      />
      <small id={`${id}-problem`} aria-live="polite">
        {typed?.error}
      </small>
    </div>
  );
}
