import type { JSX } from "preact";
import {
  type CanastaKind,
  type Card,
  getCanastaKind,
  isWild,
  type Meld,
} from "../../../../src/engine/canasta/rules/index.ts";
import { RankSymbol } from "../../../kit/cards/card.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { PlayingCard } from "../playing-card.tsx";
import { Star } from "./marks.tsx";
import { layOutFan, type MeldLayout } from "./meld-layout.ts";
import styles from "./melds.module.css";

interface MeldPileProps {
  /** Its staged cards come last. */
  readonly meld: Meld;
  /** The prefix of its cards' animation keys. */
  readonly name: string;
  readonly layout: MeldLayout;
  /** The previous animation key of each staged card. */
  readonly staged: readonly string[];
  /** The number of its cards that others have laid since the player's last turn. */
  readonly recent: number;
}

export const KIND_CLASSES: Readonly<Record<CanastaKind, string | undefined>> = {
  natural: styles.natural,
  mixed: styles.mixed,
  wild: styles.allWild,
};

/** Wild cards lie at the bottom. A canasta shows a red card if it is natural and a black one if it is mixed. */
function getStackOrder(card: Card, kind: CanastaKind | null): number {
  if (isWild(card)) return 0;
  return kind && /[HD]/.test(card) === (kind === "natural") ? 2 : 1;
}

export function MeldPile({ meld, name, layout, staged, recent }: MeldPileProps): JSX.Element {
  const { length } = meld.cards;
  const { shape } = layout;
  const { step, scale } = layOutFan(layout, length);
  const kind = getCanastaKind(meld);
  const firstStaged = length - staged.length;
  const squared = kind !== null && staged.length === 0;
  const cards = meld.cards
    .map((card, index) => ({ card, index }))
    .sort((a, b) => getStackOrder(a.card, kind) - getStackOrder(b.card, kind));
  const wilds = meld.rank === "2" ? [] : meld.cards.filter(isWild);
  const added = staged.length > 0 ? firstStaged > 0 && staged.length : recent;
  return (
    <span
      class={joinClasses(
        styles.stack,
        squared && styles.squared,
        squared && KIND_CLASSES[kind],
        staged.length > 0 && styles.staging,
      )}
      style={{ "--count": squared ? 1 : length, "--step": `${step}px`, "--index": scale }}
      aria-hidden="true"
    >
      {cards.map(({ card, index }, position) => {
        const onTop = position === length - 1;
        const isVisible = shape !== "tile" && (onTop || !squared);
        return (
          <span
            key={index}
            class={joinClasses(
              styles.laid,

              !isVisible && styles.hidden,
              !onTop && styles.covered,
            )}
            style={{ "--offset": squared ? 0 : position }}
            data-card={card}
            data-staged={index >= firstStaged || undefined}
            data-card-key={joinClasses(`meld:${name}:${index}`, staged[index - firstStaged])}
          >
            {isVisible && <PlayingCard card={card} strip={onTop ? undefined : shape === "down" ? "top" : "left"} />}
          </span>
        );
      })}
      {shape === "tile" && (
        <span class={styles.tile}>{meld.rank === "2" ? <Star /> : <RankSymbol rank={meld.rank} />}</span>
      )}
      {shape !== "tile" && squared && (
        <span class={styles.sash}>{kind === "natural" ? <Icon name="crown" /> : <Star />}</span>
      )}
      <span class={styles.tally}>
        <b>{length}</b>
        {wilds.map((_, index) => (
          <Star key={index} />
        ))}
      </span>
      {added ? <span class={styles.plus}>+{added}</span> : null}
    </span>
  );
}
