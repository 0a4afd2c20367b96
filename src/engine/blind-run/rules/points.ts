/** Weights of the score's components. Each exceeds the maximum sum of the following ones. */
export const POINTS = { versusWin: 100_000_000, blind: 100_000, percent: 1_000 };

/** Returns the number of blinds passed, decoded from an entry of `outcome.scores`. */
export function getBlindCountFromScore(score: number): number {
  return Math.floor((score % POINTS.versusWin) / POINTS.blind);
}

/** Returns the percentage of its last target that a run scored, from its entry in `outcome.scores`. */
export function getTargetPercentFromScore(score: number): number {
  return Math.floor((score % POINTS.blind) / POINTS.percent);
}

/** Parses blinds and an optional percentage, such as `7`, `7 + 27` or `7 blinds + 27%`, in any language. */
export function parseProgress(text: string): number | undefined {
  const [, blinds, percent = "0"] =
    /^(\d{1,3})[\p{L}\s]*(?:\+\s*(\d{1,2})\s*%?)?$/u.exec(text.normalize("NFKC").trim()) ?? [];
  return blinds === undefined ? undefined : Number(blinds) * POINTS.blind + Number(percent) * POINTS.percent;
}

/** Returns the versus `score` with the component for a win set to `hasWon`. */
export function applyVersusWin(score: number, hasWon: boolean): number {
  return (score % POINTS.versusWin) + (hasWon ? POINTS.versusWin : 0);
}
