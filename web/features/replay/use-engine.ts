import "./no-eval.ts";
import type { Game } from "../../../src/engine/game.ts";
import { getAppConfig } from "../../kit/app-config.ts";
import { useModule } from "../../kit/routing/use-module.ts";

/** Loads the engine of `gameId` on mount. Returns undefined while it loads, and null if the app has no such game. */
export function useEngine(gameId: string): Game | null | undefined {
  return useModule(async () => (await getAppConfig().loadEngine(gameId)) ?? null);
}
