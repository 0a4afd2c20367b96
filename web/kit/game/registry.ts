import { getAppConfig } from "../app-config.ts";
import type { GameEntry, GameText } from "./contract.ts";

export function getGames(): readonly GameEntry[] {
  return getAppConfig().games;
}

export function findGameEntry(id: string): GameEntry | undefined {
  return getGames().find((entry) => entry.id === id);
}

export function getGameText(entry: GameEntry): GameText {
  return entry.getText();
}
