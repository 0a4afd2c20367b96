import { createEditorFromView } from "../../engine/blind-run/rules/from-view.ts";
import {
  type BlindOffer,
  BOSSES,
  FINAL_ANTE,
  getJokerDefinition,
  INTEREST_STEP,
  type Joker,
  type PlayingCard,
  type Rules,
  type SeatView,
  STICKERS,
} from "../../engine/blind-run/rules/index.ts";
import type { Run } from "../../engine/blind-run/rules/run.ts";
import type { Suit } from "../../engine/cards/faces.ts";
import { at, countWhere, sumBy } from "../../engine/lists.ts";
import { getCardPower, sortDescending, sortSuitsByLength } from "./cards.ts";
import type { Evaluator } from "./evaluator.ts";
import { getCandidateOrders } from "./joker-order.ts";
import { createScripts, type Script, type SimulatedRound, simulateRound } from "./scripted-round.ts";
import type { Skills } from "./skills.ts";
import { WEIGHTS } from "./weights.ts";

/** Exponent of the soft maximum over styles. Other styles keep a small weight, so that switching style can begin. */
const SOFT_MAX_EXPONENT = 4;
const STYLES_WEIGHED = 2;
/** The sum of a script's hand weights. */
const SCRIPTED_PLAYS = 4;
const BLINDS_TO_END = { small: 3, big: 2, boss: 1 };

/**
 * Counts the remaining rounds, including the blind on offer. Versus has no final ante, so at least one more is assumed.
 */
export function countRoundsLeft({ blindState: { ante, blindType }, versus }: SeatView): number {
  return Math.max(FINAL_ANTE - ante, versus ? 1 : 0) * BLINDS_TO_END.small + BLINDS_TO_END[blindType];
}

/** Returns the power of rules that improve the draw odds, which a scripted round cannot measure. */
function getRulesPower(rules: Rules, plays: number): number {
  return (
    0.7 * Math.log(plays) +
    0.3 * Math.log(1 + rules.discards) +
    1.1 * Math.log(rules.handSize) +
    0.3 * rules.jokerSlots -
    0.15 * rules.runLength +
    (rules.pairedSuits ? 0.2 : 0)
  );
}

/** Estimates the dollars per round that `rules` yield with `money` saved. */
export function getRulesIncome(rules: Rules, money: number): number {
  const interest = rules.paysInterest ? Math.min(rules.interestCap, Math.max(0, money) / INTEREST_STEP) : 0;
  return (
    interest * rules.interestPerStep +
    0.6 * rules.plays +
    0.14 * rules.discount +
    2.5 * rules.shopCards +
    2 * rules.freeRerolls -
    0.7 * rules.rerollPrice +
    (rules.freePlanets ? 3 : 0) +
    (rules.favouritePlanetFirst ? 1.5 : 0)
  );
}

/** Returns the blind's target, scaled up if its boss reduces the number of plays. */
function getEffectiveTarget({ targetScore, boss }: BlindOffer, rules: Rules): number {
  if (!boss || rules.bossesOff) return targetScore;
  const underBoss = { ...rules };
  BOSSES[boss].passive?.(underBoss);
  return (targetScore * rules.plays) / underBoss.plays;
}

interface Assessment {
  /** Best style first. */
  readonly scripts: readonly Script[];
  /** Dollars per unit of power. */
  readonly rate: number;
}

/** The evaluator of the levels below `expert`. It simulates scripted rounds. */
export class ScriptedEvaluator implements Evaluator {
  readonly view: SeatView;
  readonly skills: Skills;
  readonly run: Run;
  readonly rules: Rules;
  readonly roundsLeft: number;
  readonly #deck: Script["deck"];
  readonly #grown = new Map<number, number | undefined>();
  #assessment: Assessment | undefined;
  #suits: Suit[] | undefined;
  #currentValue: number | undefined;

  constructor(view: SeatView, skills: Skills) {
    const game = createEditorFromView(view);
    this.view = view;
    this.skills = skills;
    this.run = game.run;
    this.rules = game.rules;
    this.#deck = game.getDeck();
    this.roundsLeft = countRoundsLeft(view);
  }

  get #suitsByLength(): Suit[] {
    this.#suits ??= sortSuitsByLength(this.#deck);
    return this.#suits;
  }

  getCardPower(card: PlayingCard): number {
    return getCardPower(card, at(this.#suitsByLength, 0));
  }

  /** Computed lazily, because most decisions within a round need no simulation. */
  get assessment(): Assessment {
    if (this.#assessment) return this.#assessment;
    const { blinds } = this.view.run;
    const run = { ...this.run, jokers: at(getCandidateOrders(this.run.jokers), 0) };
    const tried = createScripts(this.#deck, this.#suitsByLength).map((script) => ({
      script,
      ...simulateRound(run, script),
    }));
    const styles = sortDescending(tried, ({ score }) => score).slice(0, STYLES_WEIGHED);
    const { score, plays } = at(styles, 0);
    const demand = Math.max(...blinds.map((blind) => getEffectiveTarget(blind, this.rules)));
    // A duel has no target, so a fixed margin is assumed.
    const margin = blinds.some(({ duel }) => duel) ? WEIGHTS.duelMargin : (score * plays) / SCRIPTED_PLAYS / demand;
    const danger = Math.min(WEIGHTS.mostDanger, Math.max(0, 1 - Math.log(margin) / Math.log(WEIGHTS.safeMargin)));
    const rate = WEIGHTS.calmRate + danger * (WEIGHTS.urgentRate - WEIGHTS.calmRate);
    this.#assessment = { scripts: styles.map(({ script }) => script), rate };
    return this.#assessment;
  }

  toDollars(power: number): number {
    return power * this.assessment.rate;
  }

  /** Returns the value of changing the money by `amount`. Dollars below the interest cap count for more. */
  getMoneyValue(amount: number): number {
    const { rules, run, skills, roundsLeft } = this;
    const saves = skills.manages && rules.paysInterest && roundsLeft > 2;
    const cap = saves ? rules.interestCap * INTEREST_STEP : 0;
    const spare = roundsLeft > 1 ? WEIGHTS.spareDollar : WEIGHTS.spareDollar / 10;
    const getValue = (money: number): number =>
      Math.min(money, cap) * WEIGHTS.savedDollar + Math.max(0, money - cap) * spare;
    return getValue(run.money + amount) - getValue(run.money);
  }

  /** Extrapolates the future `value` of `joker` from one simulated round and shop with that joker alone. */
  #projectValue(joker: Joker): number | undefined {
    const { growth, numbers } = getJokerDefinition(joker);
    if (!growth || joker.value === undefined) return joker.value;
    // A joker with a trigger counter is set to trigger halfway through the round.
    if (numbers.every) return numbers.every - 3;
    const { game } = simulateRound({ ...this.run, jokers: [joker] }, at(this.assessment.scripts, 0));
    game.forEachJoker((hooks, self) => {
      hooks.used?.(game, self, "planet");
      hooks.reroll?.(game, self);
    });
    const change = (game.run.jokers[0]?.value ?? 0) - joker.value;
    const rounds = change > 0 ? WEIGHTS.growthRounds : WEIGHTS.decayRounds;
    return Math.max(0, joker.value + change * Math.min(rounds, (this.roundsLeft - 1) / 3));
  }

  #projectJoker(joker: Joker): Joker {
    if (!this.skills.plansAhead) return joker;
    if (!this.#grown.has(joker.id)) this.#grown.set(joker.id, this.#projectValue(joker));
    return { ...joker, value: this.#grown.get(joker.id) };
  }

  #evaluateRun(run: Run, scripts = this.assessment.scripts): number {
    const jokers = at(getCandidateOrders(run.jokers), 0).map((joker) => this.#projectJoker(joker));
    const rounds: SimulatedRound[] = scripts.map((script) => simulateRound({ ...run, jokers }, script));
    const { game, plays, income, made } = at(rounds, 0);
    const scorePower =
      Math.log(1 + sumBy(rounds, ({ score }) => Math.min(score, 1e60) ** SOFT_MAX_EXPONENT)) / SOFT_MAX_EXPONENT;
    const rent = STICKERS.rental.numbers.rent * countWhere(jokers, ({ rental }) => rental === true);
    const earned = this.skills.plansAhead ? income + made * WEIGHTS.madeConsumable : 0;
    const perRound = earned + getRulesIncome(game.rules, this.run.money) - rent;
    const horizon = Math.min(WEIGHTS.incomeRounds, (this.roundsLeft - 1) / 3);
    return this.toDollars(scorePower + getRulesPower(game.rules, plays)) + perRound * horizon;
  }

  /** Returns the change in value from applying `change` to the run. */
  estimateGain(change: Partial<Run>): number {
    this.#currentValue ??= this.#evaluateRun(this.run);
    return this.#evaluateRun({ ...this.run, ...change }) - this.#currentValue;
  }

  /**
   * Faster than `estimateGain`, because it simulates only the best style. Results are comparable only with each other.
   */
  estimateRoughValue(jokers: Joker[]): number {
    return this.#evaluateRun({ ...this.run, jokers }, this.assessment.scripts.slice(0, 1));
  }

  /** Returns the joker order with the highest simulated score. */
  findBestOrder(): Joker[] {
    const orders = getCandidateOrders(this.run.jokers);
    if (orders.length === 1) return at(orders, 0);
    const script = at(this.assessment.scripts, 0);
    return at(
      sortDescending(orders, (jokers) => simulateRound({ ...this.run, jokers }, script).score),
      0,
    );
  }
}
