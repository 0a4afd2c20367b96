import { computeRules } from "../../../engine/blind-run/rules/effects/active-rules.ts";
import { getSellPrice } from "../../../engine/blind-run/rules/effects/prices.ts";
import { createEditorFromView } from "../../../engine/blind-run/rules/from-view.ts";
import {
  BOSSES,
  getHandLevel,
  getJokerDefinition,
  getPlayCount,
  type HandRecords,
  INTEREST_STEP,
  type Joker,
  type PlayingCard,
  type Rules,
  type SeatView,
  STICKERS,
  TAROT_IDS,
} from "../../../engine/blind-run/rules/index.ts";
import type { Run } from "../../../engine/blind-run/rules/run.ts";
import { at, sumBy } from "../../../engine/lists.ts";
import { getIds, sortDescending } from "../cards.ts";
import type { Evaluator } from "../evaluator.ts";
import { getCandidateOrders } from "../joker-order.ts";
import { countRoundsLeft, getRulesIncome } from "../scripted-evaluator.ts";
import { CardEvaluator } from "./card-evaluator.ts";
import { Forecaster } from "./forecast.ts";
import { getDemands, getHazards, type Powers } from "./hazard.ts";
import { HANDS_PER_ROUND, type JokerProfile, measureProfile, projectJoker } from "./joker-profile.ts";
import { STYLES, type Style } from "./styles.ts";
import type { ExpertWeights } from "./weights.ts";

/** Exponent of the soft maximum over styles. A close second keeps a small weight, so that switching style can begin. */
const SOFT_MAX_EXPONENT = 4;
const CLOSE_STYLE = { young: 1, grown: 0.55 };
const TAROTS_PER_ROUND = 0.6;
/**
 * Bounds on the fraction of the score that a boss leaves: `min` because the player adapts, the others for unsimulated
 * effects.
 */
const BOSS_FACTOR = { min: 0.4, max: 0.92, hidesCards: 0.8, affectsJokers: 0.65 };
/** With this many rounds left, the replacement probability of a weak joker reaches its maximum. */
const FULL_REPLACEMENT_ROUNDS = 14;
const STEP = 0.05;
const MAX_POWER = 3;

export const addPower = ({ now, later }: Powers, by: number): Powers => ({ now: now + by, later: later + by });

/** The expert's evaluator. It scores hands sampled from the deck, with the current and the projected build. */
export class ExpertEvaluator implements Evaluator {
  readonly view: SeatView;
  readonly weights: ExpertWeights;
  readonly run: Run;
  readonly rules: Rules;
  readonly roundsLeft: number;
  /** The number of rounds ahead that `Powers.later` refers to. */
  readonly horizon: number;
  readonly #deck: PlayingCard[];
  readonly #profiles = new Map<string, JokerProfile>();
  readonly #powers = new Map<string, Powers>();
  readonly #lazy: {
    forecaster?: Forecaster;
    styles?: Style[];
    demands?: number[];
    moneyPremium?: number;
    cards?: CardEvaluator;
  } = {};

  constructor(view: SeatView, weights: ExpertWeights) {
    const game = createEditorFromView(view);
    const blindState = { ...game.run.blindState, boss: undefined, extraHandSize: undefined, noDiscards: undefined };
    this.view = view;
    this.weights = weights;
    this.run = { ...game.run, blindState };
    this.rules = game.rules;
    this.#deck = game.getDeck();
    this.roundsLeft = countRoundsLeft(view);
    this.horizon = Math.min(weights.horizon, (this.roundsLeft - 1) * 0.75);
  }

  get forecaster(): Forecaster {
    this.#lazy.forecaster ??= new Forecaster(this.#deck, this.weights.caution);
    return this.#lazy.forecaster;
  }

  /** The build's best styles, in descending power. */
  get styles(): readonly Style[] {
    if (this.#lazy.styles) return this.#lazy.styles;
    const run = { ...this.run, jokers: at(getCandidateOrders(this.run.jokers), 0) };
    const tried = STYLES.map((style) => ({
      style,
      power: Math.log(this.#score(this.projectRun(run, style), style, true)),
    }));
    const isYoung = run.jokers.length < 4;
    const best = sortDescending(tried, ({ power }) => power).slice(0, isYoung ? 3 : 2);
    const minPower = at(best, 0).power - (isYoung ? CLOSE_STYLE.young : CLOSE_STYLE.grown);
    this.#lazy.styles = best.filter(({ power }) => power > minPower).map(({ style }) => style);
    return this.#lazy.styles;
  }

  get style(): Style {
    return at(this.styles, 0);
  }

  get demands(): readonly number[] {
    this.#lazy.demands ??= getDemands(this.view, this.rules, this.#getBossFactor());
    return this.#lazy.demands;
  }

  #getBossFactor(): number {
    const boss = this.view.run.blinds.find((blind) => blind.boss)?.boss;
    if (!boss || this.rules.bossesOff) return 1;
    const run = { ...this.run, jokers: this.findBestOrder(this.run.jokers) };
    const under = Math.max(
      ...this.styles.map((style) => this.forecaster.forecastScore(run, style, { boss, rough: true })),
    );
    const share =
      under / Math.max(...this.styles.map((style) => this.forecaster.forecastScore(run, style, { rough: true })));
    const { hides, start, jokerSold, passive } = BOSSES[boss];
    if (start || jokerSold) return BOSS_FACTOR.affectsJokers;
    return Math.min(hides ? BOSS_FACTOR.hidesCards : BOSS_FACTOR.max, Math.max(share, passive ? 0.2 : BOSS_FACTOR.min));
  }

  #score(run: Run, style: Style, rough?: true): number {
    const { flushTrust, pairTrust } = this.weights;
    const trust = style.hit === "flush" ? flushTrust : style.dealt > 0.5 ? pairTrust : 1;
    return this.forecaster.forecastScore(run, style, { rough }) * trust;
  }

  getProfile(joker: Joker, style = this.style): JokerProfile {
    const key = `${joker.id} ${style.hit}`;
    const profile = this.#profiles.get(key) ?? measureProfile(this.forecaster, this.run, joker, style);
    this.#profiles.set(key, profile);
    return profile;
  }

  /** Projects `run` to the horizon, assuming that it keeps its jokers and `style`. */
  projectRun(run: Run, style: Style): Run {
    const rounds = this.horizon;
    const changing = run.jokers.filter(
      (joker) => joker.value !== undefined || getJokerDefinition(joker).scoring?.before,
    );
    const levels = this.weights.levelsPerRound + sumBy(changing, (joker) => this.getProfile(joker, style).levels);
    const hands: HandRecords = { ...run.hands };
    const plays = getPlayCount(hands, style.hit) + rounds * HANDS_PER_ROUND * 0.7;
    hands[style.hit] = { level: getHandLevel(hands, style.hit) + levels * rounds, plays };
    const jokers = run.jokers.flatMap((joker) => {
      if (changing.includes(joker)) return projectJoker(joker, this.getProfile(joker, style), rounds) ?? [];
      return joker.perishable !== undefined && joker.perishable <= rounds ? [] : joker;
    });
    const tarot = at(TAROT_IDS, 0);
    const used = { ...run.tally.used, [tarot]: (run.tally.used[tarot] ?? 0) + rounds * TAROTS_PER_ROUND };
    const money = rounds > 2 ? Math.max(run.money, 4 * INTEREST_STEP) : run.money;
    return { ...run, jokers, hands, money, tally: { ...run.tally, used } };
  }

  /** Returns the order of `jokers` with the highest score. */
  findBestOrder(jokers: readonly Joker[]): Joker[] {
    const orders = getCandidateOrders(jokers);
    if (orders.length === 1) return at(orders, 0);
    const scoreOrder = (order: Joker[]): number =>
      this.forecaster.getQuickScore({ ...this.run, jokers: order }, this.style);
    return at(sortDescending(orders, scoreOrder), 0);
  }

  #measure(input: Run): Powers {
    const run = { ...input, jokers: this.findBestOrder(input.jokers) };
    const laters = this.styles.map((style) => this.#score(this.projectRun(run, style), style));
    const now = Math.log(Math.max(...this.styles.map((style) => this.#score(run, style))));
    return { now, later: Math.log(sumBy(laters, (score) => score ** SOFT_MAX_EXPONENT)) / SOFT_MAX_EXPONENT };
  }

  /** Returns the powers of the run with its jokers replaced by `jokers`. */
  getPowers(jokers = this.run.jokers): Powers {
    const key = getIds(jokers).sort().join();
    const powers = this.#powers.get(key) ?? this.#measure({ ...this.run, jokers });
    this.#powers.set(key, powers);
    return powers;
  }

  /** Sums the hazards of `demands` from index `first` on. */
  sumHazards(powers: Powers, demands = this.demands, first = 0): number {
    return sumBy(getHazards(powers, demands, this.horizon, this.weights).slice(first), (hazard) => hazard);
  }

  /**
   * A divisor of power's dollar value: hazard after the next shop also raises the value of money, which can still buy
   * power.
   */
  get #moneyPremium(): number {
    const { nowRate, laterRate, hazardRate, thrift } = this.weights;
    const getHazardSlope = (): number =>
      (this.sumHazards(this.getPowers(), this.demands, 1) -
        this.sumHazards(addPower(this.getPowers(), STEP), this.demands, 1)) /
      STEP;
    this.#lazy.moneyPremium ??= 1 + (thrift * hazardRate * getHazardSlope()) / (nowRate + laterRate);
    return this.#lazy.moneyPremium;
  }

  getHazardValue(hazard: number): number {
    return (-this.weights.hazardRate * hazard) / this.#moneyPremium;
  }

  #getPowersValue(powers: Powers): number {
    const { nowRate, laterRate } = this.weights;
    return (
      (nowRate * powers.now + laterRate * powers.later) / this.#moneyPremium +
      this.getHazardValue(this.sumHazards(powers))
    );
  }

  /** Returns the value of an income of `perRound` dollars for up to `rounds` rounds. */
  getIncomeValue(perRound: number, rounds = this.weights.incomeRounds): number {
    const shortOfCap = Math.min(1, Math.max(0, 1 - this.run.money / (INTEREST_STEP * this.rules.interestCap)));
    const dollar = 1 + (this.roundsLeft > FULL_REPLACEMENT_ROUNDS / 2 ? this.weights.poverty * shortOfCap : 0);
    return perRound * dollar * Math.max(0, Math.min(rounds, (this.roundsLeft - 1.5) * 0.6));
  }

  #getRulesValue(run: Run): number {
    const rules = computeRules(run);
    const slots = rules.jokerSlots * this.weights.goodJoker * this.weights.laterRate * this.#replaceable;
    return this.getIncomeValue(getRulesIncome(rules, Math.max(this.run.money, 3 * INTEREST_STEP))) + slots;
  }

  get #replaceable(): number {
    return this.weights.replacement * Math.min(1, (this.roundsLeft - 1) / FULL_REPLACEMENT_ROUNDS);
  }

  estimateGain(change: Partial<Run>): number {
    const run = { ...this.run, ...change };
    const rules = this.#getRulesValue(run) - this.#getRulesValue(this.run);
    return this.#getPowersValue(this.#measure(run)) - this.#getPowersValue(this.getPowers()) + rules;
  }

  /** Returns the value of adding `joker` to `others`, less the opportunity cost of its slot. */
  getJokerValue(joker: Joker, others: Joker[]): number {
    const { laterRate, goodJoker, eternalCost, madeItem, incomeRounds } = this.weights;
    const jokers = [...others, joker];
    const { money, made, survival, growth, destroysJokers: harms } = this.getProfile(joker);
    if (harms) return -laterRate;
    const [without, within] = [this.getPowers(others), this.getPowers(jokers)];
    const lasting = (within.later - without.later) * survival ** this.horizon;
    const scoring =
      this.#getPowersValue({ now: within.now, later: without.later + lasting }) - this.#getPowersValue(without);
    const crowding = joker.eternal ? eternalCost : 1 - Math.exp(-Math.max(0, lasting) / goodJoker);
    const slot = laterRate * goodJoker * this.#replaceable * crowding;
    const rising = getJokerDefinition(joker).growth?.payout ? (growth * this.horizon) / 2 : 0;
    const income = this.getIncomeValue(
      money + rising + made * madeItem,
      Math.min(incomeRounds, joker.perishable ?? 99),
    );
    const rentRounds = joker.eternal ? this.roundsLeft : joker.perishable || this.weights.rentRounds;
    const rent = joker.rental ? this.getIncomeValue(STICKERS.rental.numbers.rent, rentRounds) : 0;
    const rules = this.#getRulesValue({ ...this.run, jokers }) - this.#getRulesValue({ ...this.run, jokers: others });
    const resale = joker.eternal || joker.debuffed ? 0 : getSellPrice(joker, this.rules) * this.#replaceable;
    return scoring - slot + income - rent + rules + resale;
  }

  /** Returns the power that a joker must add to `others` to be worth `dollars`. */
  getRequiredPower(dollars: number, others: Joker[]): number {
    const without = this.getPowers(others);
    let power = 0;
    while (
      power < MAX_POWER &&
      this.#getPowersValue(addPower(without, power + STEP / 2)) - this.#getPowersValue(without) < dollars
    )
      power += STEP;
    return power;
  }

  toDollars(power: number): number {
    return (
      (power * (this.#getPowersValue(addPower(this.getPowers(), STEP)) - this.#getPowersValue(this.getPowers()))) / STEP
    );
  }

  /**
   * Returns the value of changing the money by `amount`, including interest: exact for the next round, approximate
   * afterwards.
   */
  getMoneyValue(amount: number): number {
    const { rules, run, roundsLeft } = this;
    if (roundsLeft <= 1) return amount * 0.02;
    const rounds = rules.paysInterest ? Math.min(this.weights.interestRounds, (roundsLeft - 1) / 2) : 0;
    const getValue = (money: number): number => {
      const steps = Math.min(rules.interestCap, money / INTEREST_STEP);
      const interest = Math.min(1, rounds) * Math.floor(Math.max(0, steps)) + Math.max(0, rounds - 1) * steps;
      // Money above the interest cap has diminishing value, because it is spent on increasingly expensive rerolls.
      const saved = INTEREST_STEP * Math.min(rules.interestCap, 2 * (roundsLeft - 1));
      const { glut } = this.weights;
      const spare = glut * Math.log1p(Math.max(0, money - saved) / glut);
      return Math.min(money, saved) + spare + interest * rules.interestPerStep;
    };
    return getValue(run.money + amount) - getValue(run.money);
  }

  getCardPower(card: PlayingCard): number {
    if (this.#lazy.cards) return this.#lazy.cards.getPower(card);
    const { style, weights } = this;
    const run = { ...this.run, jokers: at(getCandidateOrders(this.run.jokers), 0) };
    this.#lazy.cards = new CardEvaluator(this.forecaster, this.projectRun(run, style), style, {
      weights,
      perDollarEachRound: this.getIncomeValue(1, 2 * weights.incomeRounds) / this.toDollars(1),
    });
    return this.#lazy.cards.getPower(card);
  }
}
