import { getAnteBase } from "../../../engine/blind-run/rules/flow/targets.ts";
import { FINAL_ANTE, type Rules, type SeatView } from "../../../engine/blind-run/rules/index.ts";
import type { ExpertWeights } from "./weights.ts";

/** The next ante's targets as multiples of its base, with a margin for the unknown boss. */
const NEXT_ANTE = [1, 1.5, 2.5];
/** A duel has no target, so this multiple of the base is assumed. */
const DUEL = 3;

const computeSoftplus = (value: number): number => (value > 30 ? value : Math.log1p(Math.exp(value)));

/**
 * Returns the power required by each upcoming blind. `bossFactor` is the fraction of the score left by this ante's
 * boss.
 */
export function getDemands(view: SeatView, rules: Rules, bossFactor: number): number[] {
  const { ante } = view.blindState;
  const getBase = (of: number): number => getAnteBase(of, rules.targetRow) * rules.targetMultiplier;
  const known = view.run.blinds
    .filter(({ status }) => status === "current" || status === "upcoming")
    .map(({ targetScore, boss, duel }) => (duel ? DUEL * getBase(ante) : targetScore / (boss ? bossFactor : 1)));
  const isLast = ante >= FINAL_ANTE && !view.versus;
  return [...known, ...(isLast ? [] : NEXT_ANTE.map((times) => times * getBase(ante + 1)))].map(Math.log);
}

/** A build's power in the next round (`now`), and at the horizon after its jokers have grown or decayed (`later`). */
export interface Powers {
  readonly now: number;
  readonly later: number;
}

/** Returns the negative log probability of meeting each of `demands`, assuming one shop between consecutive blinds. */
export function getHazards(
  { now, later }: Powers,
  demands: readonly number[],
  horizon: number,
  weights: ExpertWeights,
): number[] {
  return demands.map((demand, shops) => {
    const power = now + (later - now) * Math.min(1, shops / Math.max(1, horizon)) + shops * weights.shopGrowth;
    const trust = 1 / (1 + (shops / 2) ** 2);
    return trust * computeSoftplus((demand - power) / (weights.doubt + shops * weights.doubtPerShop));
  });
}
