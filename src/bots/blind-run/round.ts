import {
  BOSSES,
  type Card,
  getCardSuit,
  type HandCard,
  type HandType,
  MAX_SELECTION,
  type Rules,
  type SeatView,
} from "../../engine/blind-run/rules/index.ts";
import { at, countWhere } from "../../engine/lists.ts";
import type { Aims, Estimate, Prospect } from "./aims.ts";
import { getIds, isFaceUp, sortDescending } from "./cards.ts";
import { findHands } from "./plays.ts";
import { type RoundBudget, RoundEstimator } from "./round-estimator.ts";
import { WEIGHTS } from "./weights.ts";

/** A level's evaluation functions within a round. */
export interface Tactics {
  readonly rules: Rules;
  /** Whether to use plays to redraw once no discards are left. */
  readonly digs: boolean;
  readonly spareHand: number;
  readonly estimate: Estimate;
  /** `view` may list one more played hand than the real view. `hand` is sorted best first. */
  getAims(view: SeatView, hand: readonly HandCard[]): Aims;
  /** Returns the hands worth drawing for, if the first hand played restricts all later ones. */
  getOpenings?(): readonly HandType[];
  /** Returns the value of keeping `card`. */
  getKeepValue(card: Card): number;
  /** Whether `card` has an effect while held. */
  isForHolding?(card: Card): boolean;
  /** Returns a move's value apart from points and draws, where winning the round is 1. */
  getSideValue(type: Move["type"], cards: readonly HandCard[]): number;
}

export interface Play {
  readonly cards: readonly HandCard[];
  readonly hand: HandType;
  readonly score: number;
}

export interface Move {
  readonly type: "play" | "discard";
  readonly cards: readonly HandCard[];
  readonly value: number;
}

interface Forecast {
  readonly prospects: readonly Prospect[];
  readonly estimator: RoundEstimator;
}

const PLAYS_WEIGHED = 8;
const REDRAWS_WEIGHED = 3;

/** Returns the points needed. A duel has no target until the rival has finished, so an unreachable one is used. */
function getPointsNeeded({ blindState, rival, playerState }: SeatView, best: Play, ceiling: () => number): number {
  if (!blindState.duel) return blindState.targetScore - blindState.currentBlindScore;
  if (rival?.playsLeft === 0) return Math.max(1, (rival.total ?? 0) + 1 - blindState.currentBlindScore);
  return 2 * playerState.playsLeft * Math.max(1, best.score, ceiling());
}

/**
 * Sorts `hand` by descending keep value plus a bonus per card of the same suit. Debuffed, then face-down cards go last.
 */
function sortByKeepValue(hand: readonly HandCard[], tactics: Tactics): HandCard[] {
  const open = hand.filter(isFaceUp);
  return sortDescending(hand, (card) => {
    if (!isFaceUp(card)) return -2;
    const sameSuitCount = countWhere(open, (other) => getCardSuit(other) === getCardSuit(card));
    return tactics.getKeepValue(card) + sameSuitCount * WEIGHTS.suitCompany - (card.debuffed ? 1 : 0);
  });
}

/** One in-round decision: which cards to play or discard. */
export class Turn {
  readonly #view: SeatView;
  readonly #tactics: Tactics;
  readonly #played = new Map<string, Play>();
  readonly #hand: readonly HandCard[];
  readonly #holding: readonly HandCard[];

  constructor(view: SeatView, tactics: Tactics) {
    this.#view = view;
    this.#tactics = tactics;
    this.#hand = sortByKeepValue(view.playerState.hand, tactics);
    this.#holding = this.#hand.filter((card) => isFaceUp(card) && tactics.isForHolding?.(card));
  }

  /** Returns a legal selection: the locked card, then as many of `cards` as fit. */
  #select(cards: readonly HandCard[]): HandCard[] {
    const locked = this.#hand.filter(({ id }) => id === this.#view.blindState.lockedCard);
    return [...new Set([...locked, ...cards])].slice(0, MAX_SELECTION);
  }

  #play(requested: readonly HandCard[]): Play {
    const cards = this.#select(requested);
    const key = getIds(cards).sort().join();
    const known = this.#played.get(key);
    if (known) return known;
    const { hand, score } = this.#tactics.estimate(cards, this.#view.playerState.hand);
    const play = { cards, hand, score };
    this.#played.set(key, play);
    return play;
  }

  /** Returns the cards not in `keep`, worst first. */
  getSpareCards(keep: readonly HandCard[]): HandCard[] {
    return this.#hand.filter((card) => !keep.includes(card)).reverse();
  }

  /**
   * Returns plays that avoid `keep`, best first. Each hand is tried with the worst cards as kickers, and without
   * kickers.
   */
  findPlays(keep: readonly HandCard[]): Play[] {
    const spare = this.getSpareCards(keep);
    const hands = findHands(spare.filter(isFaceUp).reverse(), this.#tactics.rules);
    const kickers = spare.filter((card) => !this.#holding.includes(card));
    const plays = [...hands.flatMap((cards) => [[...cards, ...spare], [...cards, ...kickers], cards]), spare]
      .filter((cards) => cards.length > 0)
      .map((cards) => this.#play(cards));
    return sortDescending([...new Set(plays)], ({ score }) => score);
  }

  #forecast(budget: RoundBudget, after?: HandType): Forecast {
    const { blindState } = this.#view;
    const handsPlayed = after ? [...blindState.handsPlayed, after] : blindState.handsPlayed;
    const view = { ...this.#view, blindState: { ...blindState, handsPlayed } };
    const { prospects, usual, fillerScore } = this.#tactics.getAims(view, this.#hand);
    return { prospects, estimator: new RoundEstimator(budget, usual, fillerScore) };
  }

  /** Returns the round's value after `removed` leave the hand, given the resulting `budget`. */
  #evaluateAfter(removed: readonly HandCard[], budget: RoundBudget, { prospects, estimator }: Forecast): number {
    const getDrawShare = (kept: number): number =>
      Math.min(1, removed.length / Math.max(1, Math.min(MAX_SELECTION, this.#hand.length - kept)));
    const intact = prospects.filter(({ keep }) => !keep.some((card) => removed.includes(card)));
    return Math.max(
      estimator.evaluateRedraw(budget, getDrawShare(0) * WEIGHTS.leftovers),
      ...intact.map((prospect) => estimator.evaluateAim(prospect, budget, getDrawShare(prospect.keep.length))),
    );
  }

  /** Returns the points needed to win the round, given the `best` play in hand. */
  getPointsNeeded(best: Play): number {
    const getMaxHit = (): number =>
      Math.max(...this.#tactics.getAims(this.#view, this.#hand).usual.map(({ hit }) => hit));
    return getPointsNeeded(this.#view, best, getMaxHit);
  }

  /** Returns a function that evaluates any move by the resulting round value, and the candidate moves, best first. */
  evaluateMoves(need: number): {
    getMoveValue: (type: Move["type"], cards: readonly HandCard[]) => number;
    moves: Move[];
  } {
    const { playerState, blindState } = this.#view;
    const { digs, spareHand } = this.#tactics;
    const budget = { need, plays: playerState.playsLeft, discards: playerState.discardsLeft, spareHand };
    const now = this.#forecast(budget);
    const prospects = sortDescending(now.prospects, (prospect) => now.estimator.evaluateAim(prospect, budget, 1));
    // Under a boss with `vetoes`, this play can restrict the following ones.
    const vetoes = blindState.boss && !blindState.bossOff && BOSSES[blindState.boss].vetoes;
    const later: Partial<Record<HandType, Forecast>> = {};
    const getForecastAfter = (hand: HandType): Forecast => {
      later[hand] ??= vetoes ? this.#forecast(budget, hand) : now;
      return later[hand];
    };
    const openings = this.#tactics.getOpenings?.().map(getForecastAfter) ?? [];
    const getPlayValue = ({ cards, hand, score }: Play): number => {
      if (score >= need) return 1 + spareHand * (budget.plays - 1);
      if (budget.plays === 1) return -WEIGHTS.shortfall * (1 - score / need);
      return this.#evaluateAfter(
        cards,
        { ...budget, need: need - score, plays: budget.plays - 1 },
        getForecastAfter(hand),
      );
    };
    const getDiscardValue = (cards: readonly HandCard[]): number => {
      const left = { ...budget, discards: budget.discards - 1 };
      return Math.max(
        ...(openings.length > 0 ? openings : [now]).map((each) => this.#evaluateAfter(cards, left, each)),
      );
    };
    const getMoveValue = (type: Move["type"], cards: readonly HandCard[]): number =>
      type === "play" ? getPlayValue(this.#play(cards)) : getDiscardValue(cards);

    const plays = this.findPlays([]);
    const digging = prospects.slice(0, REDRAWS_WEIGHED).flatMap(({ keep }) => this.findPlays(keep).slice(0, 1));
    const weighed = digs ? new Set([...plays.slice(0, PLAYS_WEIGHED), ...digging]) : plays.slice(0, 1);
    const kept = budget.discards > 0 ? [...prospects.map(({ keep }) => keep), []] : [];
    const alsoHolding = this.#holding.length > 0 ? kept.map((keep) => [...keep, ...this.#holding]) : [];
    const discards = [...kept, ...alsoHolding].map((keep) => this.#select(this.getSpareCards(keep)));
    const createMove = (type: Move["type"], cards: readonly HandCard[]): Move => ({
      type,
      cards,
      value: getMoveValue(type, cards) + this.#tactics.getSideValue(type, cards),
    });
    const moves = [
      ...[...weighed].map(({ cards }) => createMove("play", cards)),
      ...discards.filter((cards) => cards.length > 0).map((cards) => createMove("discard", cards)),
    ];
    return { getMoveValue, moves: sortDescending(moves, ({ value }) => value) };
  }

  decide(): Pick<Move, "type" | "cards"> {
    const best = at(this.findPlays([]), 0);
    const need = this.getPointsNeeded(best);
    if (best.score >= need || this.#view.playerState.deckCount === 0) return { type: "play", cards: best.cards };
    return at(this.evaluateMoves(need).moves, 0);
  }
}
