import type { ComponentChildren, JSX } from "preact";
import { joinClasses } from "../ui/classes.ts";
import styles from "./prompt-bar.module.css";
import "./tokens.css";

export interface PromptBarProps {
  /** The viewer is to act. Only then is the prompt a live region, because the room announces the others' moves. */
  readonly active: boolean;
  /** The prompt states why the current selection is illegal. */
  readonly problem?: boolean | undefined;
  /** The latest line of the log, shown above the prompt while the bar is inactive. */
  readonly latest?: string | undefined;
  readonly class?: string | undefined;
  /** Inline content. */
  readonly children: ComponentChildren;
}

/**
 * One line that says what the player can do next, or whose turn it is.
 *
 * @example
 * <PromptBar active={isMyTurn} latest={log.at(-1)}>{isMyTurn ? "Play a card" : "Mei is playing"}</PromptBar>
 */
export function PromptBar({ active, problem, latest, class: className, children }: PromptBarProps): JSX.Element {
  return (
    <div
      class={joinClasses(styles.bar, active && styles.active, problem && styles.problem, className)}
      data-part="prompt-bar"
      data-problem={problem || undefined}
    >
      {!active && (
        <p class={styles.latest} data-part="latest">
          {latest}
        </p>
      )}
      <p key="prompt" aria-live={active ? "polite" : "off"} data-part="prompt">
        {children}
      </p>
    </div>
  );
}
