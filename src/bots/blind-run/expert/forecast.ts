import { createBlindState } from "../../../engine/blind-run/rules/flow/antes.ts";
import {
  type BossId,
  type Card,
  MAX_SELECTION,
  type PlayingCard,
  type Rules,
} from "../../../engine/blind-run/rules/index.ts";
import type { Run } from "../../../engine/blind-run/rules/run.ts";
import { at, sumBy } from "../../../engine/lists.ts";
import { getRankOrder } from "../cards.ts";
import { type Sample, Samples } from "./samples.ts";
import { type ClassificationCache, type SimulatedPlay, Simulator } from "./simulator.ts";
import { type DeckShape, getChances, getDeckShape, getExpectedHits, STYLES, type Style } from "./styles.ts";

const SAMPLES = 8;
const QUARTERS = 4;
const MIDWAY = 2;
/** The quality of the cards left after drawing for another hand, relative to fresh cards. */
const LEFTOVERS = 0.8;
/** Exponent of the power mean over samples. Above 1, because a player selects the cards that score well. */
const SELECTION_EXPONENT = 1.3;
/** The fraction of the deck in the draw pile in mid-round. */
const PILE_LEFT = 0.6;
/** Caps scores so that sums of their powers stay finite. */
const MAX_SCORE = 1e40;

/** Adds kickers of other ranks, for a boss that requires more cards. */
function addKickers({ played, others }: Sample): Sample {
  const ranks = new Set(played.map(getRankOrder));
  const kickers = others.filter((card) => !ranks.has(getRankOrder(card)) && ranks.add(getRankOrder(card)));
  const five = [...played, ...kickers].slice(0, MAX_SELECTION);
  return { played: five, others: others.filter((card) => !five.includes(card)) };
}

const getHeldCards = ({ played, others }: Sample, { rules }: Simulator): Card[] =>
  others.slice(0, Math.max(0, rules.handSize - played.length));

export function trySample(simulator: Simulator, sample: Sample): SimulatedPlay {
  return simulator.tryPlay(sample.played, getHeldCards(sample, simulator));
}

/** Scores `sample`, retrying with kickers if the boss vetoes it. */
export function scoreSample(simulator: Simulator, sample: Sample): number {
  const scoreDealt = (dealt: Sample): number => simulator.scorePlay(dealt.played, getHeldCards(dealt, simulator));
  return scoreDealt(sample) || scoreDealt(addKickers(sample));
}

/** Forecasts round scores for one deck from sampled hands. */
export class Forecaster {
  readonly samples: Samples;
  readonly #deck: PlayingCard[];
  readonly #caution: number;
  readonly #pile: PlayingCard[];
  readonly #classifications: ClassificationCache = new Map();
  #shape: DeckShape | undefined;

  constructor(deck: PlayingCard[], caution: number) {
    this.#caution = caution;
    this.#deck = deck;
    this.#pile = deck.slice(0, deck.length * PILE_LEFT);
    this.samples = new Samples(deck, SAMPLES);
  }

  /** Returns a simulator of `run` at the start of a round, before the `select` hooks. */
  createSimulator(run: Run, boss?: BossId): Simulator {
    const blindState = { ...createBlindState({ ...run.blindState, blindType: boss ? "boss" : "big" }), boss };
    const simulator = new Simulator({ ...run, phase: "playing", blindState }, this.#deck, this.#classifications);
    const { playerState } = simulator.run;
    playerState.drawPile = this.#pile;
    playerState.playsLeft = simulator.rules.plays;
    playerState.discardsLeft = simulator.rules.discards;
    return simulator;
  }

  #scoreAt(simulator: Simulator, style: Style, sample: Sample, turn: number, discards: number): number {
    const { playerState, blindState } = simulator.run;
    const quarter = turn % QUARTERS;
    const isOnlyPlay = simulator.rules.plays === 1;
    playerState.playsLeft = isOnlyPlay ? 1 : QUARTERS - quarter;
    playerState.discardsLeft = Math.round(discards * at(style.discardsLeft, quarter));
    blindState.handsPlayed = quarter === 0 || isOnlyPlay ? [] : [style.hit];
    // Cycles each trigger counter through its values across the samples.
    for (const { joker, every } of simulator.counters) joker.value = turn % every;
    const dealt = blindState.boss
      ? { ...sample, played: sample.played.map((card) => ({ ...card, debuffed: simulator.bossDebuffs(card) })) }
      : sample;
    return Math.min(MAX_SCORE, scoreSample(simulator, dealt));
  }

  #getChances(style: Style, rules: Rules): Pick<Style, "dealt" | "drawn"> {
    this.#shape ??= getDeckShape(this.#deck, rules);
    return getChances(style, this.#shape, rules);
  }

  /** Returns the fraction of a round's plays that are `style.hit`. */
  getHitShare(style: Style, rules: Rules): number {
    return getExpectedHits(this.#getChances(style, rules), rules.plays, rules.discards) / rules.plays;
  }

  /** Returns the fallback hands played when `style.hit` is not drawn, with their frequencies. */
  getMisses(style: Style, rules: Rules): { share: number; sample: Sample }[] {
    let left = 1;
    return STYLES.filter(({ hit }) => style.misses.includes(hit)).flatMap((lesser) => {
      const share = left * (lesser.misses.length > 0 ? LEFTOVERS * this.#getChances(lesser, rules).dealt : 1);
      left -= share;
      return this.samples
        .getSamples(lesser.hit)
        .slice(2, 3)
        .map((sample) => ({ share, sample }));
    });
  }

  /** A cheap score from three samples, sufficient to compare orders of the same jokers. */
  getQuickScore(run: Run, style: Style): number {
    const simulator = this.createSimulator(run);
    const samples = this.samples.getSamples(style.hit).slice(0, 3);
    return sumBy([...samples.entries()], ([turn, sample]) => this.#scoreAt(simulator, style, sample, turn, 2));
  }

  /** Forecasts the score of a whole round played in `style`. `rough` uses half of the samples. */
  forecastScore(run: Run, style: Style, { boss, rough }: { boss?: BossId; rough?: true } = {}): number {
    const simulator = this.createSimulator(run, boss);
    let { playsLeft: plays, discardsLeft: discards } = simulator.run.playerState;
    if (simulator.actors.some(({ hooks }) => hooks.select)) {
      simulator.simulate(() => {
        simulator.forEachJoker((hooks, self) => hooks.select?.(simulator, self));
        ({ playsLeft: plays, discardsLeft: discards } = simulator.run.playerState);
      });
    }
    const likely = getExpectedHits(this.#getChances(style, simulator.rules), plays, discards);
    const hits = Math.max(likely / 3, likely - this.#caution * Math.sqrt(Math.max(0, likely * (1 - likely / plays))));
    const samples = this.samples.getSamples(style.hit).slice(0, rough ? QUARTERS : SAMPLES);
    let turn = 0;
    const steered = sumBy(
      samples,
      (sample) => this.#scoreAt(simulator, style, sample, turn++, discards) ** SELECTION_EXPONENT,
    );
    const hit = (steered / Math.max(1, samples.length)) ** (1 / SELECTION_EXPONENT);
    const miss = sumBy(
      this.getMisses(style, simulator.rules),
      ({ share, sample }) => share * this.#scoreAt(simulator, style, sample, MIDWAY, discards),
    );
    return 1 + hits * hit + (plays - hits) * miss;
  }
}
