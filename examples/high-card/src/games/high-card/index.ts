import { highCardBot } from "../../bots/high-card/index.ts";
import type { GamePlugin } from "../../domain/game-plugin.ts";
import { highCard } from "../../engine/high-card/index.ts";

export const highCardPlugin: GamePlugin = { game: highCard, bot: highCardBot };
