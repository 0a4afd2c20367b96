const Z_95 = 1.96;

/** Returns the 95% Wilson score interval of `wins / games`. */
export function computeWilsonInterval(wins: number, games: number): [number, number] {
  const centre = (wins + Z_95 ** 2 / 2) / (games + Z_95 ** 2);
  const halfWidth = (Z_95 * Math.sqrt((wins * (games - wins)) / games + Z_95 ** 2 / 4)) / (games + Z_95 ** 2);
  return [Math.max(0, centre - halfWidth), Math.min(1, centre + halfWidth)];
}

/** Formats `wins / games` as a percentage with its 95% interval. */
export function formatWinRate(wins: number, games: number): string {
  const [rate, low, high] = [wins / games, ...computeWilsonInterval(wins, games)].map(
    (share) => `${(share * 100).toFixed(1)}%`,
  );
  return `${rate} of ${games} (95%: ${low} to ${high})`;
}
