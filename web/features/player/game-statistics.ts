import { findGameEntry } from "../../kit/game/registry.ts";
import type { GameStatistics } from "../../kit/game/statistics.ts";
import { useModule } from "../../kit/routing/use-module.ts";

const DEFAULT_STATISTICS: GameStatistics = { Statistics: () => null, describeSetup: () => undefined };

/** Returns the statistics module of `game`, or undefined while it loads. */
export function useGameStatistics(game: string): GameStatistics | undefined {
  return useModule(async () => (await findGameEntry(game)?.loadStatistics?.()) ?? DEFAULT_STATISTICS);
}
