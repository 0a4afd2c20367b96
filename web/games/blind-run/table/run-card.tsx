import "../tokens.css";
import type { JSX } from "preact";
import type { Edition, Enhancement, HandCard, PlayingCard } from "../../../../src/engine/blind-run/rules/index.ts";
import { Card } from "../../../kit/cards/card.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { ItemArt } from "../items/index.ts";
import styles from "./pieces.module.css";

const ENHANCEMENT_CLASSES: Readonly<Record<Enhancement, string | undefined>> = {
  bonus: styles.bonusCard,
  mult: styles.multCard,
  wild: styles.wildCard,
  glass: styles.glassCard,
  steel: styles.steelCard,
  stone: styles.stoneCard,
  gold: styles.goldCard,
  lucky: styles.luckyCard,
};

/** The animated highlight of a card, joker or consumable that has an edition. */
export function Shimmer({ edition }: { readonly edition: Edition }): JSX.Element {
  return <span class={styles.shimmer} data-edition={edition} />;
}

/** A playing card with its modifiers. It is decorative: the parent element has the accessible name. */
export function RunCard({ card }: { readonly card: HandCard | PlayingCard }): JSX.Element {
  if (card.card === null) return <Card face={null} label={null} />;
  const { enhancement, edition, seal, chips } = card;
  const className = joinClasses(
    styles.card,
    enhancement && ENHANCEMENT_CLASSES[enhancement],

    "debuffed" in card && card.debuffed && styles.debuffed,
  );
  return (
    <Card face={card.card} label={null} class={className}>
      {edition && <span class={styles.sheen} data-edition={edition} />}
      {edition && <Shimmer edition={edition} />}
      {enhancement && <ItemArt class={styles.enhancement} item={{ kind: "enhancement", id: enhancement }} />}
      {seal && <ItemArt class={styles.seal} item={{ kind: "seal", id: seal }} />}
      {!!chips && <span class={styles.extraChips}>+{chips}</span>}
    </Card>
  );
}
