import { JOKER, type Rank } from "../../../cards/faces.ts";
import { at, countWhere, sumBy } from "../../../lists.ts";
import { type Card, filterByRank, getCardValue, getRankValue, isThree } from "../cards.ts";
import { countCanastas, getCanastaKind, sumMeldPoints } from "../melds.ts";
import type { AmericanOptions } from "../options.ts";
import type { RuleSet } from "../rule-set.ts";
import type { Meld } from "../types.ts";
import { isSpecialMeld, isUnfinishedSpecial } from "./american-melds.ts";
import { applySign, sumCanastaBonuses } from "./lines.ts";

/** A17 and A18. An unfinished special meld costs the lowest bonus of the corresponding canasta. */
export const AMERICAN_POINTS = {
  sevensOrAces: 2500,
  wilds: 2000,
  wildsWithFourJokers: 2500,
  sevenTwos: 3000,
  heldSet: 1500,
  /** Indexed by the number of threes of one colour laid out. */
  threes: [0, 100, 300, 500, 1000],
} as const;

/** Minimum number of sevens or aces in a hand that incurs the `heldSet` penalty. */
const HELD_SET = 3;

function getWildCanastaBonus({ cards }: Meld): number {
  const jokers = countWhere(cards, (card) => card === JOKER);
  if (jokers === 0) return AMERICAN_POINTS.sevenTwos;
  return jokers === 4 ? AMERICAN_POINTS.wildsWithFourJokers : AMERICAN_POINTS.wilds;
}

function getUnfinishedPenalty({ rank }: Meld): number {
  return rank === "2" ? AMERICAN_POINTS.wilds : AMERICAN_POINTS.sevensOrAces;
}

function scoreHeldSets(hands: readonly (readonly Card[])[], rank: Rank): number {
  return applySign(
    countWhere(hands, (hand) => filterByRank(hand, rank).length >= HELD_SET) * AMERICAN_POINTS.heldSet,
    false,
  );
}

export function createAmericanScoring(options: AmericanOptions): RuleSet["scoring"] {
  const getBonus = (meld: Meld): number => {
    const kind = getCanastaKind(meld);
    if (!kind) return 0;
    if (kind === "wild") return getWildCanastaBonus(meld);
    return isSpecialMeld(meld) ? AMERICAN_POINTS.sevensOrAces : options[`${kind}Bonus`];
  };
  return {
    meldsNeedCanasta: true,
    bonus: getBonus,
    lines({ melds, redThrees, blackThrees = [], hands }, wentOut) {
      const canastas = countCanastas(melds);
      const scoreThrees = ({ length }: readonly Card[]): number =>
        canastas === 1 ? 0 : applySign(at(AMERICAN_POINTS.threes, length), canastas > 1);
      const ordinary = melds.filter((meld) => !isSpecialMeld(meld));
      return {
        melds: applySign(sumMeldPoints(melds), canastas > 0),
        naturalCanastas: sumCanastaBonuses(ordinary, "natural", getBonus),
        mixedCanastas: sumCanastaBonuses(ordinary, "mixed", getBonus),
        specialCanastas: sumCanastaBonuses(melds.filter(isSpecialMeld), "natural", getBonus),
        wildCanastas: sumCanastaBonuses(melds, "wild", getBonus),
        redThrees: scoreThrees(redThrees),
        blackThrees: scoreThrees(blackThrees),
        goingOut: wentOut ? options.outBonus : 0,
        unfinishedSpecials: applySign(sumBy(melds.filter(isUnfinishedSpecial), getUnfinishedPenalty), false),
        hands: applySign(
          sumBy(hands.flat(), (card) => (isThree(card) ? getRankValue("3") : getCardValue(card))),
          false,
        ),
        heldSevens: scoreHeldSets(hands, "7"),
        heldAces: scoreHeldSets(hands, "A"),
      };
    },
  };
}
