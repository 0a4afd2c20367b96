import { blindRun } from "./blind-run/index.ts";
import { canasta } from "./canasta/index.ts";
import type { Game } from "./game.ts";

/** The built-in games by id. Only entry points import this module. */
export const games = {
  canasta,
  "blind-run": blindRun,
} satisfies Record<string, Game>;

export type GameId = keyof typeof games;

export function findGame(id: string): Game | undefined {
  return Object.values<Game>(games).find((game) => game.id === id);
}
