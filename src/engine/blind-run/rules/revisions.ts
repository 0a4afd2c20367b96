export const LATEST_REVISION = 3;

/** Maps each rules fix to the revision that introduced it. A run with an earlier `revision` keeps the old behaviour. */
const FIXES = {
  /** Mult is counted in decimals, not binary fractions: 65 × 3.6 scores 234, not 233. */
  exactMult: 2,
  /** A joker that reads the money during a hand uses `moneyAtPlay`, which excludes that hand's earnings and costs. */
  moneyReadAtPlay: 2,
  /** Discards forced by a boss trigger joker hooks. */
  forcedDiscardsCount: 2,
  /** An increase of the hand size in mid-round draws the difference immediately. */
  handGrowsAtOnce: 2,
  /** A tag with `bossPayout` pays only if the boss's result is "beaten". */
  tagNeedsBossBeaten: 2,
  /** Surviving the last boss without beating it doesn't win the run. */
  winNeedsBossBeaten: 2,
  /** With clocks on, the last run left in survival is timed. */
  survivalClock: 2,
  /** Disabling a boss draws only the increase of the hand size, instead of refilling the hand. */
  bossOffDrawsDifference: 3,
  /** Disabling a boss restores only the plays that the boss removed, ignoring a joker whose debuff ends. */
  bossOffRestoresOwnPlays: 3,
  /** Traces and held-card effects past the limits in `trace.ts` are summarized. */
  boundedTrace: 3,
  /** A match ends after the boss blind of `MAX_ANTE`. */
  anteLimit: 3,
} as const;

export function hasFix({ revision }: { readonly revision: number }, fix: keyof typeof FIXES): boolean {
  return revision >= FIXES[fix];
}
