import { blindRunBot } from "../../bots/blind-run/index.ts";
import type { GamePlugin } from "../../domain/game-plugin.ts";
import { blindRun } from "../../engine/blind-run/index.ts";
import { blindRunAggregator } from "./statistics.ts";

export const blindRunPlugin: GamePlugin = { game: blindRun, bot: blindRunBot, statistics: blindRunAggregator };
