import type { ComponentChildren, JSX } from "preact";
import { joinClasses } from "../ui/classes.ts";
import type { GameEntry } from "./contract.ts";
import styles from "./game-card.module.css";

interface GameCardProps {
  readonly entry: GameEntry;
  /** The id of the heading in `children` that names the card as a landmark. */
  readonly labelledBy?: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** A game's artwork above a paper body. */
export function GameCard({ entry, labelledBy, class: extraClass, children }: GameCardProps): JSX.Element {
  return (
    <section class={joinClasses(styles.gamePanel, extraClass)} aria-labelledby={labelledBy}>
      <div class={styles.gameArt} aria-hidden="true">
        <div>
          <entry.Art />
        </div>
      </div>
      <div class={joinClasses("paper", styles.gameBody)}>{children}</div>
    </section>
  );
}
