import type { ComponentChildren, JSX } from "preact";
import { Button, type ButtonProps } from "../ui/button.tsx";
import { joinClasses } from "../ui/classes.ts";
import type { IconName } from "../ui/icon.tsx";
import styles from "./actions.module.css";
import "./tokens.css";

export interface ActionButtonProps {
  /** The recommended action. */
  readonly primary?: boolean | undefined;
  /** Sets `aria-disabled`. `onClick` is still called, so that the game can explain the refusal. */
  readonly disabled?: boolean;
  readonly class?: string | undefined;
  /** Further attributes of the button. */
  readonly attributes?: Readonly<Partial<Record<`data-${string}`, string | boolean>>>;
  readonly onClick: () => void;
  readonly children: ComponentChildren;
}

/**
 * A button for a move. In a flex row, such buttons share the width equally.
 *
 * @example
 * <ActionButton primary disabled={selected.length !== 3} onClick={passCards}>Pass</ActionButton>
 */
export function ActionButton(props: ActionButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={joinClasses("button", props.primary ? "button-primary" : "button-plain", styles.action, props.class)}
      aria-disabled={props.disabled || undefined}
      data-part="action"
      {...props.attributes}
      onClick={props.onClick}
    >
      {props.children}
    </button>
  );
}

export interface ToolButtonProps extends Pick<ButtonProps, "disabled" | "pressed" | "class" | "onClick"> {
  readonly icon: IconName;
  /** A word under the icon. */
  readonly caption: string;
  /** On a large table, puts the caption beside the icon. */
  readonly wide?: boolean;
  /** A second line, which only a `wide` button on a large table shows. Screen readers always read it. */
  readonly detail?: string;
}

/**
 * A compact button for something other than a move.
 *
 * @example
 * <ToolButton icon="sort" caption="Sort" onClick={sortHand} />
 */
export function ToolButton({ caption, wide, detail, class: className, ...button }: ToolButtonProps): JSX.Element {
  return (
    <Button {...button} class={joinClasses(styles.tool, wide && styles.wide, className)}>
      <span>{caption}</span> {detail && <small>{detail}</small>}
    </Button>
  );
}
