import type { Game } from "../../src/engine/game.ts";
import { blindRun } from "../games/blind-run/entry.tsx";
import { canasta } from "../games/canasta/entry.tsx";
import type { GameEntry } from "../kit/game/contract.ts";

/** The built-in games, in the home page's order. No other file of the page names a game. */
export const games: readonly GameEntry[] = [canasta, blindRun];

export async function loadEngine(id: string): Promise<Game | undefined> {
  return (await import("../../src/engine/registry.ts")).findGame(id);
}
