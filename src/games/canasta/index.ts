import { canastaBot } from "../../bots/canasta/index.ts";
import type { GamePlugin } from "../../domain/game-plugin.ts";
import { canasta } from "../../engine/canasta/index.ts";
import { canastaAggregator } from "./statistics.ts";

export const canastaPlugin: GamePlugin = { game: canasta, bot: canastaBot, statistics: canastaAggregator };
