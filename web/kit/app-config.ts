import type { Game } from "../../src/engine/game.ts";
import type { Feature } from "./feature.ts";
import type { GameEntry } from "./game/contract.ts";

export interface AppConfig {
  /** The site's name, in the masthead and the document title. */
  readonly title: string;
  /** In the home page's order. */
  readonly games: readonly GameEntry[];
  /** Loads the full rules of the game `id`, to replay and verify its records. Resolves to undefined for an unknown `id`. */
  loadEngine(id: string): Promise<Game | undefined>;
  /** A slot renders its components in this order. */
  readonly features: readonly Feature[];
}

let appConfig: AppConfig | undefined;

export function setAppConfig(config: AppConfig): void {
  appConfig = config;
}

export function getAppConfig(): AppConfig {
  if (!appConfig) throw new Error("getAppConfig() was called before createApp()");
  return appConfig;
}
