import { Fan } from "../../kit/table/fan.tsx";
import "./tokens.css";
import type { ComponentChildren, JSX } from "preact";
import { type Card as CanastaCard, isWild } from "../../../src/engine/canasta/rules/index.ts";
import { Card } from "../../kit/cards/card.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import styles from "./playing-card.module.css";

interface PlayingCardProps {
  readonly card: CanastaCard;
  readonly strip?: "left" | "top";
  /** Gives the card its own accessible name. Leave it out inside a labelled element. */
  readonly named?: boolean;
  readonly children?: ComponentChildren;
}

/** A card that is tinted if it is wild, so that its edge alone identifies it. */
export function PlayingCard({ card, strip, named, children }: PlayingCardProps): JSX.Element {
  return (
    <Card face={card} strip={strip} label={named ? undefined : null} class={joinClasses(isWild(card) && styles.wild)}>
      {children}
    </Card>
  );
}

export function CardFan({ cards }: { readonly cards: readonly CanastaCard[] }): JSX.Element {
  return (
    <Fan>
      {cards.map((card, index) => (
        <PlayingCard key={index} card={card} named />
      ))}
    </Fan>
  );
}
