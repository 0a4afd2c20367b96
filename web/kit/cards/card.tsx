import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  type Face,
  getRank,
  getSuit,
  JOKER,
  type Joker,
  type Rank,
  type Suit,
} from "../../../src/engine/cards/faces.ts";
import { joinClasses } from "../ui/classes.ts";
import { Jack, Jester, King, Queen } from "./figures.tsx";
import { getCardName } from "./names.ts";
import { PIP_POSITIONS, RANK_STROKES, STAR, SUIT_SHAPES } from "./shapes.ts";
import "./tokens.css";
import styles from "./card.module.css";

const COURTS: Partial<Record<Rank, () => JSX.Element>> = { J: Jack, Q: Queen, K: King };
const HALF_TURN = "rotate(180 50 70)";

function CardCenter({ rank, suit }: { rank: Rank; suit: Suit }): JSX.Element {
  const pip = SUIT_SHAPES[suit];
  const Court = COURTS[rank];
  if (Court) {
    return (
      <g class={styles.figure}>
        <path class={styles.frame} d="M31 7h58q4 0 4 4v59H69v63H11q-4 0-4-4V70h24Z" />
        {["", HALF_TURN].map((turn) => (
          <g key={turn} transform={`${turn} translate(62 0)`}>
            <Court />
          </g>
        ))}
        <path class={styles.gold} d="M7 67.5h86v5H7Z" />
      </g>
    );
  }
  const positions = PIP_POSITIONS[rank];
  if (!positions) {
    return (
      <>
        <path class={styles.flourish} d="M50 32 79 70 50 108 21 70Z" />
        <path d={pip} transform="translate(50 70) scale(1.9)" />
      </>
    );
  }
  const size = positions.length > 3 ? 0.74 : 1.15;
  return (
    <>
      <rect class={styles.panel} x="30.5" y="16" width="39" height="108" rx="3" />
      {positions.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          d={pip}
          transform={`translate(${50 + x * 9.6} ${70 + y * (positions.length > 3 ? 41 : 35)}) scale(${y > 0 ? -size : size})`}
        />
      ))}
    </>
  );
}

function CardFront({ face, plain }: { face: Face | Joker; plain: boolean }): JSX.Element {
  const joker = face === JOKER;
  const pip = joker ? STAR : SUIT_SHAPES[getSuit(face)];
  const index = (
    <>
      {joker ? <path class={styles.star} d={STAR} /> : <path class={styles.rank} d={RANK_STROKES[getRank(face)]} />}
      {!joker && <path class={styles.suit} d={pip} />}
    </>
  );
  return (
    <svg
      viewBox="0 0 100 140"
      class={joinClasses(styles.art, `suit-${joker ? JOKER : getSuit(face)}`)}
      data-part="card-art"
      aria-hidden="true"
    >
      {index}
      {!plain && (
        <g class={styles.detail}>
          <g transform={HALF_TURN}>{index}</g>
          {!joker && <CardCenter rank={getRank(face)} suit={getSuit(face)} />}
        </g>
      )}
      {joker ? (
        <g class={joinClasses(styles.figure, styles.jester)}>
          <Jester />
        </g>
      ) : (
        <path class={styles.emblem} d={pip} />
      )}
    </svg>
  );
}

function CardBack(): JSX.Element {
  return (
    <svg viewBox="0 0 100 140" class={styles.art} aria-hidden="true">
      <rect class={styles.backRule} x="11" y="11" width="78" height="118" rx="3" />
      <path class={styles.backMedal} d="M50 36 76 70 50 104 24 70Z" />
      {[0, 90, 180, 270].map((angle) => (
        <path
          key={angle}
          class={styles.backLeaf}
          d={SUIT_SHAPES.S}
          transform={`rotate(${angle} 50 70) translate(50 59.5) scale(.62)`}
        />
      ))}
    </svg>
  );
}

export interface CardProps {
  /** `null` shows the back. */
  readonly face: Face | Joker | null;
  /**
   * The only visible edge of a covered card, whose picture is then omitted. With `top`, the suit is beside the rank.
   */
  readonly strip?: "left" | "top";
  /** Overrides the accessible name. `null` hides the card from screen readers, inside a labelled element. */
  readonly label?: string | null;
  readonly class?: string;
  /** Overlays on the face, such as seals and badges. */
  readonly children?: ComponentChildren;
}

/**
 * A card, `--card-width` wide and 1.4 times as high. Under 3.5 rem it shows only a large index and its suit.
 *
 * @example
 * <Card face="QS" />
 */
export function Card({ face, strip, label = getCardName(face), class: className, children }: CardProps): JSX.Element {
  // Preact skips an identical vnode, which keeps selection fast on a table of a hundred cards.
  const drawing = useMemo(
    () => (face ? <CardFront face={face} plain={strip !== undefined} /> : <CardBack />),
    [face, strip],
  );
  return (
    <span
      class={joinClasses(styles.card, !face && styles.back, strip === "top" && styles.stripTop, className)}
      role="img"
      aria-label={label ?? undefined}
      aria-hidden={label === null}
      data-part="card"
      data-strip={strip}
      data-face={face ?? undefined}
    >
      {drawing}
      {children}
    </span>
  );
}

/**
 * A suit's symbol in its colour, at the size of the surrounding text.
 *
 * @example
 * <SuitSymbol suit="H" />
 */
export function SuitSymbol({ suit }: { readonly suit: Suit }): JSX.Element {
  return (
    <svg
      viewBox="-11 -11 22 22"
      class={joinClasses(styles.suitSymbol, `suit-${suit}`)}
      data-part="suit-symbol"
      aria-hidden="true"
    >
      <path d={SUIT_SHAPES[suit]} />
    </svg>
  );
}

/**
 * A rank as the cards draw it, at the height of the surrounding text.
 *
 * @example
 * <RankSymbol rank="T" />
 */
export function RankSymbol({ rank }: { readonly rank: Rank }): JSX.Element {
  return (
    <svg viewBox="-4 -4 25 35" class={styles.rankSymbol} aria-hidden="true">
      <path d={RANK_STROKES[rank]} />
    </svg>
  );
}
