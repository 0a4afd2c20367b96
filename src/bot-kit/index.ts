// Entry point of `baize/bots`: helpers for writing a bot and measuring its strength.
export { BOT_LEVELS, type Bot, type BotLevel, type Situation } from "../bots/bot.ts";
export { bots } from "../bots/registry.ts";
export { type Contest, runArena, type Standing } from "./arena.ts";
export { playSeat } from "./play-seat.ts";
export { checkMove, ourMove, type Player, sample, type Turn } from "./turn.ts";
