import type { ComponentChildren, InputHTMLAttributes, JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { cleanText, countGraphemes } from "../../../src/protocol/text.ts";
import { t as tError } from "../network/locales/index.ts";
import { joinClasses } from "../ui/classes.ts";
import { t } from "./locales/index.ts";
import styles from "./text-form.module.css";

interface TextFormProps {
  readonly label: string;
  readonly initial?: string;
  readonly input?: Pick<
    InputHTMLAttributes,
    "autocomplete" | "autocapitalize" | "autofocus" | "placeholder" | "spellcheck"
  >;
  /** Masks the input. */
  readonly secret?: boolean;
  readonly class?: string;
  /** Returns an error message if `text` is invalid. It is shown under the field, which keeps its value. */
  readonly check: (text: string) => string | undefined;
  /** `button` is the form's submitter. */
  readonly onSubmit: (text: string, button: HTMLElement | null) => void;
  /** The buttons. */
  readonly children: ComponentChildren;
}

/** A form with one validated text field. */
export function TextForm({
  label,
  initial = "",
  input,
  secret,
  check,
  onSubmit,
  children,
  ...form
}: TextFormProps): JSX.Element {
  const id = useId();
  const [text, setText] = useState(initial);
  const [checked, setChecked] = useState(false);
  const error = checked ? check(text) : undefined;
  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    setChecked(true);
    if (!check(text)) onSubmit(text, event.submitter);
  };
  const handleInput = (value: string): void => {
    setText(value);
    setChecked(false);
  };
  return (
    <form class={joinClasses(styles.textForm, form.class)} onSubmit={handleSubmit}>
      <label for={id} class={joinClasses(input?.placeholder !== undefined && "sr-only")}>
        {label}
      </label>
      <input
        {...input}
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        enterkeyhint="go"
        value={text}
        aria-invalid={error !== undefined}
        aria-describedby={`${id}-problem`}
        onInput={(event) => handleInput(event.currentTarget.value)}
      />
      <p id={`${id}-problem`} class="problem" role="alert">
        {error}
      </p>
      {children}
    </form>
  );
}

function validateName(text: string): string | undefined {
  const length = countGraphemes(cleanText(text));
  if (length > LIMITS.nameLength) return tError("refusals.name-too-long", { limit: LIMITS.nameLength });
  return length === 0 ? t("nameNeeded") : undefined;
}

export function NameForm({ onSubmit, ...rest }: Pick<TextFormProps, "initial" | "onSubmit" | "children">): JSX.Element {
  return (
    <TextForm
      {...rest}
      label={t("yourName")}
      input={{ autocomplete: "nickname", autofocus: !rest.initial }}
      check={validateName}
      onSubmit={(text, button) => onSubmit(cleanText(text), button)}
    />
  );
}
