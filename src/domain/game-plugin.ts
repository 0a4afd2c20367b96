import type { Bot } from "../bots/bot.ts";
import type { Game } from "../engine/game.ts";
import type { StatisticsAggregator } from "./player/statistics/aggregator.ts";

/** All that the server knows of one game. */
export interface GamePlugin {
  readonly game: Game;
  /** Without one, `Game.fallback` plays automatic seats. */
  readonly bot?: Bot;
  /** Without one, a player's wins, streaks and months are still counted. */
  readonly statistics?: StatisticsAggregator;
}
