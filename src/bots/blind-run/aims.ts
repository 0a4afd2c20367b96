import {
  BOSSES,
  type Card,
  type HandCard,
  type HandType,
  hasSuit,
  MAX_SELECTION,
  type Rules,
  type SeatView,
} from "../../engine/blind-run/rules/index.ts";
import { at, range } from "../../engine/lists.ts";
import { getRankOrder, isFaceUp, sampleEvenly, sortDescending, sortSuitsByLength } from "./cards.ts";
import { type Draw, findDraws, getDrawProbability } from "./draws.ts";
import { groupByRank } from "./plays.ts";
import type { Aim } from "./round-estimator.ts";

/** Estimates the score of `cards` when played from `hand`, in hand order. */
export type Estimate = (cards: readonly HandCard[], hand: readonly HandCard[]) => { hand: HandType; score: number };

/** An aim that builds on the cards in `keep`. */
export interface Prospect extends Aim {
  readonly keep: readonly Card[];
}

export interface Aims {
  readonly prospects: readonly Prospect[];
  /** Aims for a hand that has not been drawn yet. */
  readonly usual: readonly Aim[];
  /** The typical score of the cards that are not kept. */
  readonly fillerScore: number;
}

/** Further draws barely change the probabilities. */
const MAX_DRAWS = 4;

/**
 * Approximate probabilities for eight fresh cards and each later redraw, rounded up because other good hands also
 * occur.
 */
const USUAL_CHANCES = {
  flush: [0.14, 0.45, 0.55, 0.6, 0.6],
  fullHouse: [0.08, 0.22, 0.3, 0.33, 0.33],
  twoPair: [0.47, 0.65, 0.65],
  pair: [0.9, 0.9],
};

/** `hand` is the view's hand, sorted best first. */
export function computeAims(view: SeatView, rules: Rules, hand: readonly HandCard[], estimate: Estimate): Aims {
  const { unseen } = view.run;
  const { boss, bossOff } = view.blindState;
  const debuffs = boss && !bossOff ? BOSSES[boss].debuffs : undefined;
  const asDrawn = unseen.map(
    (card, index): Card => ({ ...card, id: -1 - index, debuffed: debuffs?.(card, rules) || undefined }),
  );

  /** Estimates the score of hypothetical `cards`, adding kickers if they score 0 alone. */
  function estimateHypothetical(cards: readonly Card[]): number {
    if (cards.length === 0) return 0;
    const others = hand.filter((card) => !cards.some(({ id }) => id === card.id));
    const held = [...cards, ...others.slice(0, Math.max(0, hand.length - cards.length))];
    const bare = estimate(cards, held).score;
    if (bare > 0 || cards.length >= MAX_SELECTION) return bare;
    const kickers = groupByRank(held.filter(isFaceUp)).flatMap((group) => group.slice(0, 1));
    const padding = kickers.filter((kicker) => !cards.some((card) => getRankOrder(card) === getRankOrder(kicker)));
    return estimate([...cards, ...padding].slice(0, MAX_SELECTION), held).score;
  }

  const groups = sampleEvenly(
    sortDescending(
      groupByRank(asDrawn).filter((group) => group.length > 1),
      (group) => getRankOrder(at(group, 0)),
    ),
    3,
  );
  const [high = [], middle = []] = groups;
  const pair = estimateHypothetical(middle.slice(0, 2));
  const highCard = estimateHypothetical(high.slice(0, 1));
  const twoPair = estimateHypothetical([...high.slice(0, 2), ...middle.slice(0, 2)]);
  const three = groups.find((group) => group.length > 2) ?? [];
  const fullHouse = estimateHypothetical([...three.slice(0, 3), ...(three === high ? middle : high).slice(0, 2)]);
  const flushes = sortSuitsByLength(unseen)
    .slice(0, 2)
    .map((suit) =>
      estimateHypothetical(
        sampleEvenly(
          asDrawn.filter((card) => hasSuit(card, suit, rules)),
          MAX_SELECTION,
        ),
      ),
    );
  const floor = Math.max(highCard, 0.6 * pair + 0.4 * Math.max(pair, twoPair));

  function toProspect({ keep, outs, missing }: Draw): Prospect {
    const freeSlots = hand.length - keep.length;
    const by = range(MAX_DRAWS + 1).map((tries) =>
      getDrawProbability(missing, outs.length, unseen.length, freeSlots, tries),
    );
    const chances = range(MAX_DRAWS).map(
      (draw) => (at(by, draw + 1) - at(by, draw)) / Math.max(1e-9, 1 - at(by, draw)),
    );
    return {
      keep,
      chances,
      hit: estimateHypothetical([...keep, ...sampleEvenly(outs, missing)]),
      miss: Math.max(floor, estimateHypothetical(keep)),
    };
  }

  return {
    prospects: findDraws(hand.filter(isFaceUp), asDrawn, rules).map(toProspect),
    usual: [
      { chances: USUAL_CHANCES.flush, hit: (at(flushes, 0) + at(flushes, 1)) / 2, miss: floor },
      { chances: USUAL_CHANCES.fullHouse, hit: fullHouse, miss: floor },
      { chances: USUAL_CHANCES.twoPair, hit: twoPair, miss: Math.max(pair, highCard) },
      { chances: USUAL_CHANCES.pair, hit: pair, miss: highCard },
    ],
    fillerScore: (pair + highCard) / 2,
  };
}
