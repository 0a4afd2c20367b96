import { type Card, getCardRank, isNatural, isThree, isWild, PACK } from "../cards.ts";
import { CANASTA_SIZE, countCanastas, countWilds, MIN_MELD_SIZE } from "../melds.ts";
import { type AmericanOptions, getOpeningMinimum } from "../options.ts";
import { refuse, type ValidationResult } from "../refusals.ts";
import type { RuleSet } from "../rule-set.ts";
import { FULL_SEARCH } from "../search/full.ts";
import type { CanastaView, Meld } from "../types.ts";
import { checkMeld, checkWildsElsewhere, isDead, isUnfinishedSpecial } from "./american-melds.ts";
import { createAmericanScoring } from "./american-scoring.ts";
import { findSpecialHand } from "./special-hands.ts";

const CANASTAS_TO_GO_OUT = 2;
const STOCK_FOR_BONUS_CARDS = 9;

/** A11. */
function countBonusCards(first: boolean, stockCount: number): number {
  if (stockCount < STOCK_FOR_BONUS_CARDS) return 0;
  return first ? 4 : 3;
}

/** A9 and A10: naturals with no wild card, or wild cards with no natural. */
function isUnmixed(meld: Meld): boolean {
  return meld.rank === "2" || countWilds(meld) === 0;
}

/** A2, A13 and A14. Both restrictions require an alternative card in `hand`, so they never block going out. */
function checkDiscard({ hand, pile, sides }: CanastaView, card: Card): ValidationResult {
  if (isThree(card)) return refuse("three-discard", {});
  if (isWild(card)) return hand.some(isNatural) ? refuse("wild-discard", {}) : undefined;
  if (pile.count > 0) return undefined;
  const melds = sides.flatMap((side) => side.melds);
  const canStartPile = (each: Card): boolean => {
    const rank = getCardRank(each);
    return isNatural(each) && rank !== "7" && rank !== "A" && !isDead(rank, melds);
  };
  return !canStartPile(card) && hand.some(canStartPile) ? refuse("empty-pile-discard", { card }) : undefined;
}

/** A16. */
function checkGoingOut(melds: readonly Meld[]): ValidationResult {
  const have = countCanastas(melds);
  if (have < CANASTAS_TO_GO_OUT) return refuse("must-keep-cards", { need: CANASTAS_TO_GO_OUT, have });
  const unfinished = melds.find(isUnfinishedSpecial);
  return unfinished && refuse("special-unfinished", { rank: unfinished.rank });
}

export function createAmericanRules(options: AmericanOptions): RuleSet {
  const { rounds, specialHands } = options;
  return {
    match: { target: rounds ? null : options.target, rounds, playsOffTie: !rounds },
    dealing: { pack: PACK, foot: false, turnUp: "none", bonusCards: countBonusCards },
    threes: "by-hand",
    melds: {
      repeat: false,
      grow: false,
      wild: true,
      check: (change, table) => checkMeld(change, table, options.ruleOfFive),
      checkTogether: checkWildsElsewhere,
    },
    opening: {
      minimum: (total) => getOpeningMinimum(total, options),
      topCounts: false,
      waivedGoingOut: false,
      waives: (meld) => options.splash && meld.cards.length === CANASTA_SIZE && isUnmixed(meld),
      anchors: (meld) => meld.cards.length >= MIN_MELD_SIZE && isUnmixed(meld),
    },
    pile: { freezes: false, reach: Infinity, checkDiscard },
    goingOut: {
      needsDiscard: true,
      concealed: false,
      missing: (melds) => ({ canastas: Math.max(0, CANASTAS_TO_GO_OUT - countCanastas(melds)) }),
      check: checkGoingOut,
      isBlockedBy: isUnfinishedSpecial,
      ...(specialHands !== "none" && { specialHand: (hand: readonly Card[]) => findSpecialHand(hand, specialHands) }),
    },
    scoring: createAmericanScoring(options),
    search: FULL_SEARCH,
  };
}
