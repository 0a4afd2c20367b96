import type { JSX } from "preact";
import type { PlayingCard } from "../../../../src/engine/blind-run/rules/index.ts";
import { getRank, getSuit, RANKS, type Rank, SUITS, type Suit } from "../../../../src/engine/cards/faces.ts";
import { countWhere } from "../../../../src/engine/lists.ts";
import { SuitSymbol } from "../../../kit/cards/card.tsx";
import { getRankName, getSuitName } from "../../../kit/cards/names.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t } from "../locales/index.ts";
import styles from "./deck-count.module.css";
import { formatLabelled, getItemTitle } from "./names.ts";

/** Counts `cards` by rank and suit. Stone cards have neither, and are counted in the caption. */
export function DeckCount({ cards }: { readonly cards: readonly PlayingCard[] }): JSX.Element {
  const faces = cards.filter(({ enhancement }) => enhancement !== "stone").map(({ card }) => card);
  const stones = cards.length - faces.length;
  const ranks = RANKS.toReversed();
  const renderCells = (suit?: Suit): JSX.Element[] =>
    [...ranks, undefined].map((rank: Rank | undefined) => {
      const count = countWhere(faces, (face) => (!suit || getSuit(face) === suit) && (!rank || getRank(face) === rank));
      return (
        <td key={rank} class={joinClasses(count === 0 && styles.zero)}>
          {count}
        </td>
      );
    });
  const sum = (
    <>
      <span aria-hidden="true">Σ</span>
      <span class="sr-only">{t("cashOut.total")}</span>
    </>
  );
  return (
    <table class={styles.deckCount} aria-label={t("info.byRankAndSuit")}>
      {stones > 0 && (
        <caption>{formatLabelled(getItemTitle({ kind: "enhancement", id: "stone" }), `${stones}`)}</caption>
      )}
      <thead>
        <tr>
          <td />
          {ranks.map((rank) => (
            <th key={rank} scope="col" aria-label={getRankName(rank)}>
              {rank === "T" ? 10 : rank}
            </th>
          ))}
          <th scope="col">{sum}</th>
        </tr>
      </thead>
      <tbody>
        {SUITS.map((suit) => (
          <tr key={suit}>
            <th scope="row" class={`suit-${suit}`}>
              <SuitSymbol suit={suit} />
              <span class="sr-only">{getSuitName(suit)}</span>
            </th>
            {renderCells(suit)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{sum}</th>
          {renderCells()}
        </tr>
      </tfoot>
    </table>
  );
}
