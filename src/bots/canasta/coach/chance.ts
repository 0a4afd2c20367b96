import { at, sumBy } from "../../../engine/lists.ts";
import { getOpponents, getRivalsScore, getTableScore } from "../estimates.ts";
import { getExpectedLead } from "../expert/forecast.ts";
import { NETWORKS } from "../expert/networks.ts";
import { FAMILIES } from "../families.ts";
import type { Position } from "../position.ts";

/** A side's approximate score per round, and the standard deviation of the difference between two sides. */
const USUAL_SCORE = 1100;
const USUAL_SPREAD = 1600;
/** Scales the logistic function to approximate the normal CDF. */
const STEEPNESS = 1.7;
/** The minimum remaining variance, as a fraction of one round's. */
const MIN_VARIANCE = 0.1;

/** Returns the probability that `totals[0]` ends highest after `rounds` more rounds. */
function getFirstWinChance(totals: readonly number[], rounds: number): number {
  const swing = USUAL_SPREAD * Math.sqrt(Math.max(MIN_VARIANCE, rounds));
  return 1 / sumBy(totals, (total) => Math.exp((STEEPNESS * (total - at(totals, 0))) / swing));
}

/** Estimates the number of rounds after this one, if the leader's total is then `best`. */
function estimateRoundsLeft({ view, rules }: Position, best: number): number {
  const { rounds, target } = rules.match;
  return Math.max(0, rounds === null ? ((target ?? 0) - best) / USUAL_SCORE : rounds - view.round);
}

/** Estimates the viewer's win probability at the start of a round, from the totals alone. */
export function estimateChanceAtDeal(position: Position): number {
  const totals = [position.ownSide, ...getOpponents(position.view)].map(({ total }) => total);
  return getFirstWinChance(totals, 1 + estimateRoundsLeft(position, Math.max(...totals) + USUAL_SCORE));
}

/** Estimates the viewer's win probability during their own side's turn. */
export function estimateChanceInRound(position: Position): number {
  const { view, options, rules, ownSide } = position;
  const ours = getRivalsScore(view, options) + getExpectedLead(position, NETWORKS[FAMILIES[options.preset].id].outlook);
  const totals = [ownSide.total + ours, ...getOpponents(view).map((side) => side.total + getTableScore(side, options))];
  const dealt = options.players * options.handSize * (rules.dealing.foot ? 2 : 1);
  const toCome = view.stockCount / (rules.dealing.pack.length - dealt);
  return getFirstWinChance(totals, toCome + estimateRoundsLeft(position, Math.max(...totals) + toCome * USUAL_SCORE));
}
