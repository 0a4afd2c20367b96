import {
  type Face,
  getRank,
  getSuit,
  JOKER,
  type Joker,
  type Rank,
  type Suit,
} from "../../../src/engine/cards/faces.ts";
import { t } from "./locales/index.ts";

export function getRankName(rank: Rank): string {
  return t(`ranks.${rank}`);
}

export function getSuitName(suit: Suit): string {
  return t(`suits.${suit}`);
}

/**
 * Returns a card's accessible name. `null` is a face-down card.
 *
 * @example
 * getCardName("KH"); // "king of hearts"
 */
export function getCardName(face: Face | Joker | null): string {
  if (face === null) return t("faceDown");
  return face === JOKER
    ? t("joker")
    : t("card", {
        rank: getRank(face),
        suit: getSuit(face),
        rankName: getRankName(getRank(face)),
        suitName: getSuitName(getSuit(face)),
      });
}
