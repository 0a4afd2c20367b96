import type { GameLobby } from "../../kit/game/contract.ts";
import { findGameEntry, getGames, getGameText } from "../../kit/game/registry.ts";
import { formatNumber } from "../../kit/i18n/format.ts";
import { useModule } from "../../kit/routing/use-module.ts";

export function getGameTitle(game: string): string {
  const entry = findGameEntry(game);
  return entry ? getGameText(entry).title : game;
}

export function listGameChoices(): { value: string; label: string }[] {
  return getGames().map(({ id }) => ({ value: id, label: getGameTitle(id) }));
}

export const DEFAULT_GAME = getGames()[0]?.id ?? "";

/** Returns the lobby module of `game`, or undefined while it loads. Key the caller by `game`. */
export function useLobby(game: string): GameLobby | undefined {
  return useModule(async () => findGameEntry(game)?.loadLobby());
}

/** Returns the game's formatter for a seat's match score. It returns "" until the module has loaded. */
export function useScoreFormatter(game: string): (score: number) => string {
  const lobby = useLobby(game);
  return (score) => (lobby ? (lobby.scoreText ?? formatNumber)(score) : "");
}
