import type { ComponentChildren, JSX, Ref } from "preact";
import { joinClasses } from "./classes.ts";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps {
  /** `primary` marks the recommended action. Every kind works on both `.felt` and `.paper`. */
  readonly kind?: "primary" | "plain" | "quiet" | "danger";
  readonly icon?: IconName;
  /** The accessible name of an icon-only button. */
  readonly label?: string;
  /** The text beside the icon in a header bar. It defaults to `label`. */
  readonly caption?: string;
  readonly small?: boolean;
  /** Sets `aria-disabled`, so that the button keeps the keyboard focus when the turn passes. */
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Exempts the button from the double-tap guard, as for a stepper. Never use it for an irreversible action. */
  readonly repeatable?: boolean;
  readonly submit?: boolean;
  readonly autofocus?: boolean;
  readonly class?: string;
  readonly ref?: Ref<HTMLButtonElement>;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  const { kind = "plain", icon, label, disabled, children } = props;
  return (
    <button
      ref={props.ref}
      type={props.submit ? "submit" : "button"}
      class={joinClasses(
        "button",
        `button-${kind}`,
        props.small && "button-small",
        !children && "button-icon",
        props.class,
      )}
      aria-label={label}
      title={label}
      data-caption={props.caption ?? label}
      aria-disabled={disabled || undefined}
      aria-pressed={props.pressed}
      data-repeatable={props.repeatable || undefined}
      autofocus={props.autofocus}
      onClick={(event) => (disabled ? event.preventDefault() : props.onClick?.())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}
