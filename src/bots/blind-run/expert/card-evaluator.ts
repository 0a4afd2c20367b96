import { getEnhancementDefinition, getSealDefinition } from "../../../engine/blind-run/rules/catalogue/modifiers.ts";
import { type Card, getCardRank, getCardSuit, type PlayingCard } from "../../../engine/blind-run/rules/index.ts";
import type { Run } from "../../../engine/blind-run/rules/run.ts";
import { at, countWhere } from "../../../engine/lists.ts";
import { getRankOrder, sortSuitsByLength } from "../cards.ts";
import { type Forecaster, trySample } from "./forecast.ts";
import { HANDS_PER_ROUND } from "./joker-profile.ts";
import type { Sample } from "./samples.ts";
import type { SimulatedEffects, Simulator } from "./simulator.ts";
import type { Style } from "./styles.ts";
import type { ExpertWeights } from "./weights.ts";

interface Rates {
  readonly weights: ExpertWeights;
  /** The power equivalent to an income of one dollar per round. */
  readonly perDollarEachRound: number;
}

/** How much more often than its share of the deck a good card is played, and held. */
const USAGE_FACTOR = { played: 1.5, held: 1.4 };
/** The fraction of rounds in which a given card is drawn. */
const DRAWN_FRACTION = 0.4;
/** The value factor of a card that can break, and the power of a card without rank or suit. */
const BREAKABLE_FACTOR = 0.6;
const BLANK = -0.02;
const RANK_STEP = 0.001;
const MIDDLE_RANK = 8;
/** The value of a planet for the played hand, relative to a random created item. */
export const MATCHING_PLANET_FACTOR = 2;

/** Simulates the end-of-round effects of the enhancement and seal of a held `card`. */
export function simulateHeldAtEnd(simulator: Simulator, card: PlayingCard): SimulatedEffects {
  return simulator.simulate(() => {
    const { handsPlayed } = simulator.run.blindState;
    handsPlayed.push("pair");
    getEnhancementDefinition(card)?.heldAtEnd?.(simulator);
    getSealDefinition(card)?.heldAtEnd?.(simulator);
    handsPlayed.pop();
  });
}

/** Evaluates cards for one build: rank and suit by `style`, and modifiers by simulating a sampled hand. */
export class CardEvaluator {
  readonly #deck: readonly Card[];
  readonly #simulator: Simulator;
  readonly #sample: Sample | undefined;
  readonly #style: Style;
  readonly #rates: Rates;
  readonly #mainSuit: string;
  readonly #modifiers = new Map<string, number>();

  constructor(forecaster: Forecaster, run: Run, style: Style, rates: Rates) {
    this.#deck = forecaster.samples.cards;
    this.#simulator = forecaster.createSimulator(run);
    this.#sample = forecaster.samples.getSamples(style.hit).at(-1);
    this.#style = style;
    this.#rates = rates;
    this.#mainSuit = at(sortSuitsByLength(this.#deck), 0);
  }

  #tryModifiers({ enhancement, edition, seal, chips }: PlayingCard, { played, others }: Sample): number {
    const simulator = this.#simulator;
    const { weights, perDollarEachRound } = this.#rates;
    const addModifiers = ({ id, card }: Card): Card => ({ id, card, enhancement, edition, seal, chips });
    const removeModifiers = ({ id, card }: Card): Card => ({ id, card });
    const changeFirst = (cards: readonly Card[], change: (card: Card) => Card): Card[] =>
      cards.map((card, index) => (index === 0 ? change(card) : card));
    const runTrials = (
      asPlayed: typeof removeModifiers,
      asHeld: typeof removeModifiers,
    ): { score: number; money: number } => {
      // An enhancement may trigger randomly, so its trials are averaged.
      const sample = { played: changeFirst(played, asPlayed), others: changeFirst(others, asHeld) };
      const tries = Array.from({ length: asPlayed === addModifiers && enhancement ? 5 : 1 }, () =>
        trySample(simulator, sample),
      );
      const getMean = (field: "score" | "money"): number =>
        tries.reduce((sum, each) => sum + each[field], 0) / tries.length;
      return { score: Math.max(1, getMean("score")), money: getMean("money") };
    };
    const [plain, scored, held] = [
      runTrials(removeModifiers, removeModifiers),
      runTrials(addModifiers, removeModifiers),
      runTrials(removeModifiers, addModifiers),
    ];
    const playedShare = (USAGE_FACTOR.played * played.length) / this.#deck.length;
    const heldShare = (USAGE_FACTOR.held * (simulator.rules.handSize - played.length / 2)) / this.#deck.length;
    const lasts = getEnhancementDefinition({ enhancement })?.afterScoring ? BREAKABLE_FACTOR : 1;
    const card = addModifiers(at(played, 0));
    const atEnd = simulateHeldAtEnd(simulator, card);
    const made = MATCHING_PLANET_FACTOR * atEnd.made + (getSealDefinition(card)?.discarded ? 1 : 0);
    const income =
      (scored.money - plain.money) * playedShare * HANDS_PER_ROUND +
      DRAWN_FRACTION * (atEnd.money + made * weights.madeItem);
    const power = playedShare * lasts * (scored.score / plain.score - 1) + heldShare * (held.score / plain.score - 1);
    return power + income * perDollarEachRound;
  }

  #getModifierPower(card: PlayingCard): number {
    const { enhancement, edition, seal, chips } = card;
    if (getEnhancementDefinition(card)?.blank) return BLANK;
    if (!this.#sample || !(enhancement ?? edition ?? seal ?? chips)) return 0;
    const key = [enhancement, edition, seal, chips].join();
    const power = this.#modifiers.get(key) ?? this.#tryModifiers(card, this.#sample);
    this.#modifiers.set(key, power);
    return power;
  }

  #getStyleFit(card: PlayingCard): number {
    const { suitedCard, matchedCard } = this.#rates.weights;
    const { hit, dealt } = this.#style;
    if (hit === "flush")
      return [this.#mainSuit, "any"].includes(getCardSuit(card) ?? "") ? suitedCard / 2 : -suitedCard / 2;
    if (hit === "straight") return 0;
    const rank = getCardRank(card);
    return (1 - dealt) * matchedCard * (countWhere(this.#deck, (other) => getCardRank(other) === rank) - 5);
  }

  getPower(card: PlayingCard): number {
    return this.#getModifierPower(card) + this.#getStyleFit(card) + (getRankOrder(card) - MIDDLE_RANK) * RANK_STEP;
  }
}
