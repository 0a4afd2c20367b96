import { at, sumBy } from "../../../lists.ts";
import { type Card, createPack, getCardValue, isRedThree } from "../cards.ts";
import { countCanastasOfKind, countWilds, getCanastaKind, isCanasta, MIN_MELD_SIZE, sumMeldPoints } from "../melds.ts";
import type { HandAndFootOptions } from "../options.ts";
import { refuse, type ValidationResult } from "../refusals.ts";
import type { MeldChange, RuleSet } from "../rule-set.ts";
import { FULL_SEARCH } from "../search/full.ts";
import type { CanastaKind, Meld } from "../types.ts";
import { applySign, sumCanastaBonuses } from "./lines.ts";

const RED_THREE_BONUS = 100;

/** H6 to H8. */
function checkMeld({ before, after, follows }: MeldChange, addToBooks: boolean): ValidationResult {
  const { rank, cards } = after;
  const wilds = countWilds(after);
  const naturals = cards.length - wilds;
  if (rank === "3") return refuse("threes-not-melded", {});
  if (before && isCanasta(before)) {
    if (!addToBooks) return refuse("book-closed", { rank });
    return wilds > countWilds(before) ? refuse("book-takes-no-wild", { rank }) : undefined;
  }
  if (cards.length < MIN_MELD_SIZE)
    return refuse(follows ? "next-meld-short" : "meld-too-short", { rank, have: cards.length });
  return rank === "2" || naturals > wilds ? undefined : refuse("wilds-not-fewer", { rank, naturals, wilds });
}

/** H14, except the condition on feet, which `checkCanGoOut` checks. */
function createGoingOutRules(options: HandAndFootOptions): RuleSet["goingOut"] {
  const countMissingBooks = (melds: readonly Meld[]): Record<CanastaKind, number> => ({
    natural: Math.max(0, options.cleanToGoOut - countCanastasOfKind(melds, "natural")),
    mixed: Math.max(0, options.dirtyToGoOut - countCanastasOfKind(melds, "mixed")),
    wild: Math.max(0, options.wildToGoOut - countCanastasOfKind(melds, "wild")),
  });
  return {
    needsDiscard: false,
    concealed: false,
    missing(melds) {
      const books = countMissingBooks(melds);
      return { canastas: books.natural + books.mixed + books.wild, books };
    },
    check(melds) {
      const books = countMissingBooks(melds);
      return books.natural + books.mixed + books.wild > 0 ? refuse("books-missing", books) : undefined;
    },
  };
}

/** H17. */
function createScoring(options: HandAndFootOptions): RuleSet["scoring"] {
  const getBonus = (meld: Meld): number => {
    const kind = getCanastaKind(meld);
    return kind ? options[`${kind}Bonus`] : 0;
  };
  const getPenalty = (card: Card): number => (isRedThree(card) ? options.redThreePenalty : getCardValue(card));
  return {
    meldsNeedCanasta: false,
    bonus: getBonus,
    lines: ({ melds, redThrees, hands, feet = [] }, wentOut) => ({
      melds: sumMeldPoints(melds),
      naturalCanastas: sumCanastaBonuses(melds, "natural", getBonus),
      mixedCanastas: sumCanastaBonuses(melds, "mixed", getBonus),
      ...(options.wildBooks && { wildCanastas: sumCanastaBonuses(melds, "wild", getBonus) }),
      redThrees: redThrees.length * RED_THREE_BONUS,
      goingOut: wentOut ? options.outBonus : 0,
      hands: applySign(sumBy(hands.flat(), getPenalty), false),
      feet: applySign(sumBy(feet.flat(), getPenalty), false),
    }),
  };
}

export function createHandAndFootRules(options: HandAndFootOptions): RuleSet {
  const { rounds, roundMinimums, pileTake, addToBooks } = options;
  return {
    match: { target: null, rounds: rounds ?? roundMinimums.length, playsOffTie: !rounds },
    dealing: { pack: createPack(options.packs), foot: true, turnUp: "returned" },
    threes: options.redThrees === "bonus" ? "automatic" : "held",
    melds: {
      repeat: true,
      grow: addToBooks,
      wild: options.wildBooks,
      check: (change) => checkMeld(change, addToBooks),
    },
    opening: {
      minimum: (_total, round) => at(roundMinimums, Math.min(round, roundMinimums.length) - 1),
      topCounts: true,
      waivedGoingOut: false,
    },
    pile: { freezes: false, reach: pileTake === "all" ? Infinity : pileTake },
    goingOut: createGoingOutRules(options),
    scoring: createScoring(options),
    search: FULL_SEARCH,
  };
}
