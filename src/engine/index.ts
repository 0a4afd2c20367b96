// Entry point of `baize/engine`: the pure game rules, for simulations.
export type { Game, Outcome, Refusal, Result, RoomAction, Seat, Step, Timer, Viewer } from "./game.ts";
export { Stream } from "./random.ts";
export { findGame, type GameId, games } from "./registry.ts";
