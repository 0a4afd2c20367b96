import { at } from "../../../lists.ts";
import { BOSS_MULTIPLIER, FINAL_ANTE, type Rules } from "../base-rules.ts";
import { BOSSES } from "../catalogue/bosses.ts";
import { PRESETS } from "../catalogue/presets.ts";
import { clampToFinite } from "../effects/played-hand.ts";
import { BLIND_TYPES, type BlindType, type BossId, type VersusFormat } from "../ids.ts";
import type { Run } from "../run.ts";

/** Base targets, indexed by `Rules.targetRow`, then by ante from 0 (or below) to 8. */
const BASES = [
  [100, 300, 800, 2_000, 5_000, 11_000, 20_000, 35_000, 50_000],
  [100, 300, 900, 2_600, 8_000, 20_000, 36_000, 60_000, 100_000],
  [100, 300, 1_000, 3_200, 9_000, 25_000, 60_000, 110_000, 200_000],
] as const;
const MULTIPLIERS: Readonly<Record<BlindType, number>> = { small: 1, big: 1.5, boss: BOSS_MULTIPLIER };
const REWARDS = { small: 3, big: 4, boss: 5, finisher: 8, duel: 5 };

export function getAnteBase(ante: number, row: Rules["targetRow"]): number {
  if (ante <= FINAL_ANTE) return at(BASES[row], Math.max(ante, 0));
  const past = ante - FINAL_ANTE;
  const exact = BASES[row][FINAL_ANTE] * (1.6 + (0.75 * past) ** (1 + 0.2 * past)) ** past;
  if (!Number.isFinite(exact)) return Number.MAX_VALUE;
  // Truncates to two significant digits as a string, because dividing by a large power of ten is inexact.
  return Number(exact.toExponential().replace(/(?<=\.\d)\d+/, ""));
}

export function hasDuels(format: VersusFormat | undefined): true | undefined {
  return (format && format !== "survival") || undefined;
}

export function isDuel(format: VersusFormat | undefined, ante: number, type: BlindType): boolean {
  return (format === "attrition" && ante >= 2 && type === "boss") || (format === "showdown" && ante >= 3);
}

/** Returns a blind's ordinal in the run. */
export function getBlindIndex({ ante, blindType }: { ante: number; blindType: BlindType }): number {
  return ante * BLIND_TYPES.length + BLIND_TYPES.indexOf(blindType);
}

export function getBoss(run: Run, type: BlindType): BossId | undefined {
  return type === "boss" ? run.anteState.boss : undefined;
}

/** Returns the target score of the blind `type` in the current ante. */
export function getTarget(run: Run, rules: Rules, type: BlindType): number {
  const { ante } = run.blindState;
  if (isDuel(run.format, ante, type)) return 0;
  const { targets } = PRESETS[run.preset];
  if (targets) return targets.first[type] + (ante - 1) * targets.perAnte;
  const boss = getBoss(run, type);
  const full = boss ? BOSSES[boss].multiplier : MULTIPLIERS[type];
  const multiplier = rules.bossesOff ? Math.min(full, BOSS_MULTIPLIER) : full;
  return clampToFinite(Math.floor(getAnteBase(ante, rules.targetRow) * multiplier * rules.targetMultiplier));
}

export function getReward(run: Run, rules: Rules, type: BlindType): number {
  if (!PRESETS[run.preset].extras) return 0;
  if (isDuel(run.format, run.blindState.ante, type)) return REWARDS.duel;
  const boss = getBoss(run, type);
  if (boss && BOSSES[boss].finisher) return REWARDS.finisher;
  return type === "small" && !rules.smallBlindPays ? 0 : REWARDS[type];
}
