import type { ComponentChildren, JSX } from "preact";
import { joinClasses } from "../ui/classes.ts";
import styles from "./pile.module.css";
import "./tokens.css";

export interface PileProps {
  /** The accessible name. It should include the count and any visible top card. */
  readonly label: string;
  readonly description?: string;
  /** Shown beside the count on a large table. */
  readonly caption: string;
  readonly count: number;
  /** Draws the lower cards askew, as in a discard pile. Otherwise the pile is squared, and thickens with `count`. */
  readonly scattered?: boolean;
  /** The pile is a legal target now. */
  readonly highlighted?: boolean;
  /** Emphasises the count, for a stock that is running out. */
  readonly warning?: boolean;
  /** An icon at the corner. */
  readonly badge?: ComponentChildren;
  /** Its `data-anchor`, for `useCardAnimations`. */
  readonly anchor?: string;
  /** Its `data-drop`, for the `onDrop` of `Hand`. */
  readonly dropTarget?: string;
  readonly class?: string | undefined;
  /** Without it, the button is disabled. */
  readonly onClick?: (() => void) | undefined;
  /** The visible cards, bottom first. Each child fills the pile's box. */
  readonly children?: ComponentChildren;
}

/** The rotations, in degrees, of the lower cards of a scattered pile. One is drawn for every three cards. */
const SCATTER_ANGLES = [-4, 5, -9, 10, -14];
const CARDS_PER_LAYER = 6;
const MAX_LAYERS = 6;

/**
 * A stock or a discard pile, `--card-width` wide, as one button.
 *
 * @example
 * <Pile label="Stock, 20 cards" caption="Stock" count={20} highlighted={canDraw} onClick={drawCard}>
 *   <Card face={null} label={null} />
 * </Pile>
 */
export function Pile(props: PileProps): JSX.Element {
  const { count, scattered, badge, onClick } = props;
  const layerCount = Math.min(scattered ? 1 : MAX_LAYERS, Math.ceil((count - 1) / CARDS_PER_LAYER));
  return (
    <button
      type="button"
      class={joinClasses(styles.pile, props.class)}
      disabled={!onClick}
      aria-label={props.label}
      aria-description={props.description}
      data-part="pile"
      data-highlighted={props.highlighted || undefined}
      data-drop={props.dropTarget}
      onClick={onClick}
    >
      <span class={styles.cards} data-anchor={props.anchor} style={{ "--layers": layerCount }}>
        {SCATTER_ANGLES.slice(0, scattered ? Math.floor(count / 3) : 0).map((angle) => (
          <span key={angle} class={styles.scattered} style={{ rotate: `${angle}deg` }} />
        ))}
        {props.children}
        {badge && (
          <span class={styles.badge} data-part="pile-badge">
            {badge}
          </span>
        )}
      </span>
      <span class={joinClasses(styles.caption, props.warning && styles.warning)}>
        <span>{props.caption} </span>
        <b>{count}</b>
      </span>
    </button>
  );
}
