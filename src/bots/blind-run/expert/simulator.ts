import type { HandClassification } from "../../../engine/blind-run/rules/context.ts";
import { copyJoker } from "../../../engine/blind-run/rules/copies.ts";
import { runScoring } from "../../../engine/blind-run/rules/effects/score.ts";
import { MEDIAN_RANDOM, MEDIAN_RANDOM_SOURCE } from "../../../engine/blind-run/rules/from-view.ts";
import {
  type Card,
  getJokerDefinition,
  type HandRecords,
  type HandType,
  type Joker,
  type PlayingCard,
} from "../../../engine/blind-run/rules/index.ts";
import type { Random, Run } from "../../../engine/blind-run/rules/run.ts";
import { at } from "../../../engine/lists.ts";
import { FastRunEditor } from "../fast-run-editor.ts";

/** The lasting effects of a simulated action. */
export interface SimulatedEffects {
  readonly money: number;
  readonly made: number;
  /** Each joker's `value`, in joker order. */
  readonly values: readonly (number | undefined)[];
  readonly hands: HandRecords;
  readonly lostJokers: number;
}

export interface SimulatedPlay extends SimulatedEffects {
  readonly hand: HandType;
  readonly score: number;
}

/** How rolls resolve. `even`: a 1-in-N roll succeeds on every Nth call. */
export type RollMode = "even" | "never" | "always";

const LOWEST: Random = { ...MEDIAN_RANDOM, int: () => 0 };
/** Gives every card the same fields, so that the scoring pipeline stays monomorphic in V8. */
export const normalizeShape = ({ id, card, enhancement, edition, seal, chips, debuffed }: Card): Card => ({
  id,
  card,
  enhancement,
  edition,
  seal,
  chips,
  debuffed,
});

/** Cached hand classifications, keyed by poker rules, then by card array. */
export type ClassificationCache = Map<string, Map<readonly Card[], HandClassification>>;

/** Simulates actions on one run with the real rules, restoring the run after each. */
export class Simulator extends FastRunEditor {
  rollMode: RollMode = "even";
  /** The probability of the most recent roll. */
  lastOdds = 1;
  /** Jokers that trigger once per `every` hands. */
  readonly counters: readonly { joker: Joker; every: number }[];
  readonly #deck: PlayingCard[];
  readonly #hands: HandRecords;
  readonly #stored: readonly (number | undefined)[];
  readonly #classifications: Map<readonly Card[], HandClassification>;
  readonly #changed: [card: Card, before: Card][] = [];
  readonly #rollAccumulators = new Map<number, number>();
  #lostJokers = 0;

  constructor(run: Run, deck: PlayingCard[], cache: ClassificationCache = new Map()) {
    const scratch = {
      ...run,
      playerState: { ...run.playerState },
      blindState: { ...run.blindState, handsPlayed: [...run.blindState.handsPlayed] },
      jokers: run.jokers.map(copyJoker),
      hands: { ...run.hands },
      tally: { ...run.tally },
      tags: [],
      extinct: [],
    };
    super(scratch, MEDIAN_RANDOM_SOURCE);
    const { runLength, straightStep, pairedSuits, allScore } = this.rules;
    const poker = `${runLength} ${straightStep} ${pairedSuits} ${allScore}`;
    this.#classifications = cache.get(poker) ?? new Map();
    cache.set(poker, this.#classifications);
    this.counters = scratch.jokers.flatMap((joker) => {
      const { every } = getJokerDefinition(joker).numbers;
      return every ? { joker, every } : [];
    });
    this.#deck = deck;
    this.#hands = run.hands;
    this.#stored = run.jokers.map(({ value }) => value);
  }

  override classifyCards(cards: readonly Card[]): HandClassification {
    const known = this.#classifications.get(cards);
    if (known) return known;
    const classification = super.classifyCards(cards);
    this.#classifications.set(cards, classification);
    return classification;
  }

  override changeCard(card: Card, change: Partial<PlayingCard>): void {
    this.#changed.push([card, normalizeShape(card)]);
    Object.assign(card, change);
  }

  override get random(): Random {
    return this.rollMode === "never" ? LOWEST : MEDIAN_RANDOM;
  }

  override rollChance(oneIn: number): boolean {
    this.lastOdds = Math.min(1, this.rules.odds / oneIn);
    if (this.rollMode !== "even") return this.rollMode === "always" || this.lastOdds === 1;
    const accumulated = (this.#rollAccumulators.get(oneIn) ?? 0.49) + this.lastOdds;
    this.#rollAccumulators.set(oneIn, accumulated % 1);
    return accumulated >= 1;
  }

  /** Resets the roll accumulators, so that the next simulation is independent of earlier ones. */
  resetRolls(): void {
    this.#rollAccumulators.clear();
  }

  override getDeck(): PlayingCard[] {
    return this.#deck;
  }

  override addCard(): void {
    this.forEachJoker((hooks, self) => hooks.cardAdded?.(this, self));
  }

  override destroyCard(): void {}

  override destroyJoker(): void {
    this.#lostJokers++;
  }

  override gainConsumable(): void {
    this.made++;
  }

  #restoreRun(): void {
    const { jokers } = this.run;
    for (let index = 0; index < jokers.length; index++) at(jokers, index).value = this.#stored[index];
    for (let change = this.#changed.pop(); change; change = this.#changed.pop()) Object.assign(...change);
  }

  simulate(act: () => void): SimulatedEffects {
    const { run } = this;
    const { money, playerState } = run;
    const { playsLeft, discardsLeft } = playerState;
    this.made = 0;
    this.#lostJokers = 0;
    act();
    const effects = {
      money: run.money - money,
      made: this.made,
      values: run.jokers.map(({ value }) => value),
      hands: run.hands,
      lostJokers: this.#lostJokers,
    };
    this.#restoreRun();
    run.money = money;
    run.hands = { ...this.#hands };
    playerState.playsLeft = playsLeft;
    playerState.discardsLeft = discardsLeft;
    return effects;
  }

  #play(played: readonly Card[], held: Card[]): HandType {
    const { playerState, blindState } = this.run;
    playerState.hand = held;
    playerState.spent = [];
    const { hand } = runScoring(this, played);
    blindState.handsPlayed.pop();
    playerState.playsLeft++;
    return hand;
  }

  /** Faster than `tryPlay`, because it records no effects. Both may mutate `held`. */
  scorePlay(played: readonly Card[], held: Card[]): number {
    const { run } = this;
    const { money } = run;
    const hand = this.#play(played, held);
    this.#restoreRun();
    run.money = money;
    run.hands[hand] = this.#hands[hand];
    return run.playerState.currentActionScore;
  }

  tryPlay(played: readonly Card[], held: Card[]): SimulatedPlay {
    let hand: HandType = "high-card";
    const { money, made, values, hands, lostJokers } = this.simulate(() => {
      hand = this.#play(played, held);
    });
    return { hand, score: this.run.playerState.currentActionScore, money, made, values, hands, lostJokers };
  }

  tryDiscard(cards: readonly Card[]): SimulatedEffects {
    return this.simulate(() => this.runDiscardHooks(cards, "player"));
  }
}
