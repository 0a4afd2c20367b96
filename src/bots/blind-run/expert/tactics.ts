import { getSortKey } from "../../../engine/blind-run/rules/cards.ts";
import { getEnhancementDefinition, getSealDefinition } from "../../../engine/blind-run/rules/catalogue/modifiers.ts";
import { PlayedHand } from "../../../engine/blind-run/rules/effects/played-hand.ts";
import { createEditorFromView } from "../../../engine/blind-run/rules/from-view.ts";
import {
  type Card,
  getJokerDefinition,
  type HandCard,
  type HandType,
  type Rules,
  type SeatView,
} from "../../../engine/blind-run/rules/index.ts";
import type { Run } from "../../../engine/blind-run/rules/run.ts";
import { at, countWhere, sumBy } from "../../../engine/lists.ts";
import { type Aims, computeAims, type Estimate } from "../aims.ts";
import { getCardPower, isFaceUp, sortDescending } from "../cards.ts";
import type { Move, Tactics } from "../round.ts";
import type { Aim } from "../round-estimator.ts";
import { countRoundsLeft } from "../scripted-evaluator.ts";
import { MATCHING_PLANET_FACTOR, simulateHeldAtEnd } from "./card-evaluator.ts";
import { scoreSample } from "./forecast.ts";
import { Samples } from "./samples.ts";
import { normalizeShape, type RollMode, type SimulatedEffects, type SimulatedPlay, Simulator } from "./simulator.ts";
import { getChances, getDeckShape, STYLES } from "./styles.ts";
import type { ExpertWeights } from "./weights.ts";

const SAMPLES = 4;
const AIMS_WEIGHED = 4;
const OPENINGS: HandType[] = ["flush", "straight", "two-pair", "pair"];
/** The fraction of a score gain that remains after the build has grown. */
const LASTING = 0.7;
/** Dollar costs of risking a breakable card, and of giving up a card that multiplies while held. */
const BREAKAGE = 1.5;
const HELD_MULTIPLIER = 3;
/** The cost of removing a card from the hand under a fixed `refill`, where winning the round is 1. */
const LOST_CARD = 0.04;

/** Sorts the hand canonically, so that reordering it for a play can't change which play is chosen. */
export function withCanonicalOrder(view: SeatView): SeatView {
  const getCardSortKey = (card: HandCard): number =>
    isFaceUp(card) ? getSortKey(card, "rank") : Number.MAX_SAFE_INTEGER;
  const hand = view.playerState.hand.toSorted((a, b) => getCardSortKey(a) - getCardSortKey(b) || a.id - b.id);
  return { ...view, playerState: { ...view.playerState, hand } };
}

/** The expert's in-round tactics: simulates each move with the real rules and evaluates its lasting effects. */
export class ExpertTactics implements Tactics {
  readonly rules: Rules;
  readonly digs = true;
  readonly spareHand: number;
  readonly #view: SeatView;
  readonly #weights: ExpertWeights;
  readonly #run: Run;
  readonly #simulator: Simulator;
  /** Weight of lasting effects; 0 in the last round. */
  readonly #future: number;
  readonly #growths = new Map<string, number>();
  #samples: Samples | undefined;
  /** The play whose score measures a change in the jokers. */
  referencePlay: readonly HandCard[] = [];

  constructor(view: SeatView, weights: ExpertWeights) {
    const game = createEditorFromView(view);
    this.#view = view;
    this.#weights = weights;
    this.#run = game.run;
    this.#simulator = new Simulator(game.run, game.getDeck());
    this.#future = Math.min(1, (countRoundsLeft(view) - 1) / 2);
    this.rules = game.rules;
    this.spareHand = weights.dollarInRound * game.rules.moneyPerPlay * this.#future;
  }

  /** Replaces a face-down `card` with its placeholder in the temporary run. */
  #toKnownCard(card: HandCard): Card {
    return normalizeShape(
      isFaceUp(card)
        ? card
        : at(
            this.#run.playerState.hand.filter(({ id }) => id === card.id),
            0,
          ),
    );
  }

  tryPlay(
    cards: readonly HandCard[],
    hand: readonly HandCard[],
    rollMode: RollMode = "even",
    simulator = this.#simulator,
  ): SimulatedPlay {
    const played: Card[] = [];
    const held: Card[] = [];
    for (const card of hand) (cards.includes(card) ? played : held).push(this.#toKnownCard(card));
    simulator.rollMode = rollMode;
    simulator.resetRolls();
    return simulator.tryPlay(played, held);
  }

  readonly estimate: Estimate = (cards, hand) => this.tryPlay(cards, hand);

  #getUsualAims(): Aim[] {
    const simulator = this.#simulator;
    const { unseen } = this.#view.run;
    this.#samples ??= new Samples(unseen, SAMPLES, (card) => simulator.bossDebuffs(card));
    const samples = this.#samples;
    const shape = getDeckShape(unseen, this.rules);
    const means = new Map(
      STYLES.map(({ hit }) => {
        const scores = samples.getSamples(hit).map((each) => scoreSample(simulator, each));
        return [hit, sumBy(scores, (score) => score) / Math.max(1, scores.length)];
      }),
    );
    const aims = STYLES.map((style): Aim => {
      const { dealt, drawn } = getChances(style, shape, this.rules);
      const misses = style.misses.map((type) => means.get(type) ?? 0);
      const miss = Math.max(means.get("high-card") ?? 0, sumBy(misses, (score) => score) / Math.max(1, misses.length));
      return {
        chances: [dealt, drawn, drawn, drawn, drawn].slice(0, dealt > 0.5 ? 2 : 5),
        hit: means.get(style.hit) ?? 0,
        miss,
      };
    });
    return sortDescending(aims, ({ chances, hit }) => hit * at(chances, 1) ** 0.6).slice(0, AIMS_WEIGHED);
  }

  getAims(view: SeatView, hand: readonly HandCard[]): Aims {
    const { blindState } = this.#simulator.run;
    const { handsPlayed } = blindState;
    blindState.handsPlayed = [...view.blindState.handsPlayed];
    const aims = { ...computeAims(view, this.rules, hand, this.estimate), usual: this.#getUsualAims() };
    blindState.handsPlayed = handsPlayed;
    return aims;
  }

  getOpenings(): HandType[] {
    const simulator = this.#simulator;
    const { handsPlayed } = simulator.run.blindState;
    if (handsPlayed.length > 0 || simulator.run.playerState.playsLeft === 1) return [];
    const probe = new PlayedHand(simulator, this.#run.playerState.hand.slice(0, 1));
    const isVetoedAfter = (type: HandType): boolean | undefined => {
      handsPlayed.push(type);
      const vetoed = simulator.withBoss((boss) => boss.vetoes?.(probe));
      handsPlayed.pop();
      return vetoed;
    };
    return isVetoedAfter("pair") && !isVetoedAfter("high-card") ? OPENINGS : [];
  }

  getKeepValue(card: Card): number {
    // A card whose seal pays on discard is discarded first.
    return (
      getCardPower(card, undefined) -
      (getSealDefinition(card)?.discarded && this.#view.playerState.discardsLeft > 0 ? 0.2 : 0)
    );
  }

  isForHolding(card: Card): boolean {
    const { held, heldAtEnd } = getEnhancementDefinition(card) ?? {};
    return !card.debuffed && (held ?? heldAtEnd ?? getSealDefinition(card)?.heldAtEnd) !== undefined;
  }

  /**
   * Returns the score of `referencePlay` with the given joker `values` and `hands`, after applying `change` to the run.
   */
  scoreAfter(
    { values, hands }: Pick<SimulatedEffects, "values" | "hands">,
    rollMode: RollMode,
    change?: (run: Run) => void,
  ): number {
    const jokers = this.#run.jokers.map((joker, index) => ({ ...joker, value: values[index] }));
    const simulator = new Simulator({ ...this.#run, jokers, hands }, this.#simulator.getDeck());
    change?.(simulator.run);
    return this.tryPlay(this.referencePlay, this.#view.playerState.hand, rollMode, simulator).score;
  }

  /** Returns the lasting power that jokers and hand levels gain from a move. */
  #measureGrowth({ values, hands }: SimulatedEffects): number {
    const { jokers } = this.#run;
    // Trigger counters and values that reset at the end of the round are not lasting.
    const lastingValues = jokers.map((joker, index) => {
      const { numbers, growth } = getJokerDefinition(joker);
      return numbers.every || growth?.end ? joker.value : values[index];
    });
    const key = JSON.stringify([lastingValues, hands]);
    const known = this.#growths.get(key);
    if (known !== undefined) return known;
    const before = this.tryPlay(this.referencePlay, this.#view.playerState.hand).score;
    const growth = Math.log((1 + this.scoreAfter({ values: lastingValues, hands }, "even")) / (1 + before));
    this.#growths.set(key, growth);
    return growth;
  }

  simulateMove(type: Move["type"], cards: readonly HandCard[]): SimulatedEffects {
    if (type === "play") return this.tryPlay(cards, this.#view.playerState.hand);
    return this.#simulator.tryDiscard(cards.map((card) => this.#toKnownCard(card)));
  }

  /** Returns the dollar value of a move's effects on later rounds. */
  getLastingGain(type: Move["type"], cards: readonly HandCard[]): number {
    const { madeItem, nowRate, laterRate } = this.#weights;
    const simulator = this.#simulator;
    const effects = this.simulateMove(type, cards);
    const freeSlots = Math.max(0, simulator.countFreeConsumableSlots());
    const open = cards.filter(isFaceUp).filter((card) => !card.debuffed);
    const forgone = sumBy(
      open.filter((card) => this.isForHolding(card)),
      (card) => {
        const { money, made } = simulateHeldAtEnd(simulator, card);
        return money + Math.min(made, freeSlots) * MATCHING_PLANET_FACTOR * madeItem;
      },
    );
    const breakableCount =
      type === "play" ? countWhere(open, (card) => getEnhancementDefinition(card)?.afterScoring !== undefined) : 0;
    const growth = this.#measureGrowth(effects) * (nowRate + LASTING * laterRate);
    return (
      this.#future *
      (effects.money + Math.min(effects.made, freeSlots) * madeItem + growth - forgone - breakableCount * BREAKAGE)
    );
  }

  getSideValue(type: Move["type"], cards: readonly HandCard[]): number {
    const multipliers = countWhere(
      cards.filter(isFaceUp),
      (card) => !card.debuffed && getEnhancementDefinition(card)?.held !== undefined,
    );
    const shrinking = this.rules.refill === undefined ? 0 : cards.length * LOST_CARD;
    return this.#weights.dollarInRound * (this.getLastingGain(type, cards) - multipliers * HELD_MULTIPLIER) - shrinking;
  }
}
