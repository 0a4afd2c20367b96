import { STAKE_IDS, type StakeId } from "../../../engine/blind-run/rules/index.ts";

/** Values are in spare dollars. Power is the natural logarithm of a round's score. */
const EXPERT_WEIGHTS = {
  /** Dollars per unit of power in the next round, and per unit of lasting power. */
  nowRate: 14,
  laterRate: 60,
  /** Dollars per unit of hazard, the negative log probability of passing the upcoming blinds. */
  hazardRate: 90,
  /** The fraction of the hazard after the next shop that saved money is assumed to reduce. */
  thrift: 0.3,
  /** The spread of a round's power around its forecast, and its increase per intervening shop. */
  doubt: 0.2,
  doubtPerShop: 0.06,
  /** The expected power gained per shop. */
  shopGrowth: 0.15,
  /** The projection horizon in rounds, and the hand levels gained per round. */
  horizon: 11,
  levelsPerRound: 0.25,
  /** The power of a joker that keeps its slot to the end, and the probability that a weaker one is replaced. */
  goodJoker: 0.45,
  replacement: 0.6,
  /** The slot cost of an eternal joker, as a multiple of `goodJoker`. */
  eternalCost: 2.2,
  /** The number of rounds counted for a joker's income, for lost interest, and for rent. */
  incomeRounds: 7,
  interestRounds: 5,
  rentRounds: 14,
  /** The spare money at which a further dollar is worth half. */
  glut: 20,
  /** The extra weight of income and rent when there are no savings. */
  poverty: 0.5,
  /** Standard deviations subtracted from the expected number of good hands per round. */
  caution: 0.4,
  /** A shop joker's expected excess over a power of x is `findSize` × e^(-x / `findSpread`). */
  findSize: 0.075,
  findSpread: 0.35,
  /** The relative increase of both when every slot is free, because the first jokers add most. */
  findYouth: 0.8,
  /** The minimum gain of a swap, so that near-equal jokers aren't traded at a loss. */
  swapMargin: 2.5,
  /** Dollar values of a created tarot or spectral, the best item of each pack of three, and a shop visit. */
  madeItem: 3,
  arcanaPack: 7,
  spectralPack: 5,
  standardPack: 2.5,
  shopVisit: 9,
  /** The power of one more card in the longest suit (for flushes), and of one rank (for sets). */
  suitedCard: 0.03,
  matchedCard: 0.004,
  /** Factors on the flush and pair forecasts, relative to the other styles. */
  flushTrust: 1,
  pairTrust: 1.05,
  /** The value of a dollar, where winning the round is 1. */
  dollarInRound: 0.007,
};

export type ExpertWeights = Readonly<typeof EXPERT_WEIGHTS>;

/** Weights for the highest targets, found by bench/arena/tune-blind-run.ts at the gold stake. */
const HIGH_STAKE_WEIGHTS: ExpertWeights = {
  nowRate: 18,
  laterRate: 62,
  hazardRate: 44,
  thrift: 0.29,
  doubt: 0.22,
  doubtPerShop: 0.14,
  shopGrowth: 0.3,
  horizon: 8.3,
  levelsPerRound: 0.37,
  goodJoker: 0.22,
  replacement: 0.72,
  eternalCost: 1.4,
  incomeRounds: 2.9,
  interestRounds: 9.7,
  rentRounds: 16,
  glut: 32,
  poverty: 1,
  caution: 0.25,
  findSize: 0.076,
  findSpread: 0.43,
  findYouth: 1.1,
  swapMargin: 2.7,
  madeItem: 3.5,
  arcanaPack: 7,
  spectralPack: 5.6,
  standardPack: 5.5,
  shopVisit: 7.8,
  suitedCard: 0.03,
  matchedCard: 0.0033,
  flushTrust: 1.1,
  pairTrust: 0.89,
  dollarInRound: 0.0023,
};

export function getWeights(stake: StakeId): ExpertWeights {
  return STAKE_IDS.indexOf(stake) >= STAKE_IDS.indexOf("purple") ? HIGH_STAKE_WEIGHTS : EXPERT_WEIGHTS;
}
