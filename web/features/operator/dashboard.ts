import { getLeaderboard } from "../../../src/client/club-client.ts";
import { RefusedError } from "../../../src/client/errors.ts";
import { OperatorClient } from "../../../src/client/operator-client.ts";
import type { ServerSettings, ServerStatus, WatchedRoom } from "../../../src/protocol/operator.ts";
import type { Page } from "../../../src/protocol/pages.ts";
import { PLAYER_LIMITS } from "../../../src/protocol/player-limits.ts";
import type { Me } from "../../../src/protocol/players.ts";
import type { GameEntry } from "../../kit/game/contract.ts";
import { getGames } from "../../kit/game/registry.ts";
import { formatError } from "../../kit/network/errors.ts";
import { t } from "./locales/index.ts";

interface Board {
  readonly entry: GameEntry;
  readonly leaders: readonly Me[];
}

/** The server data that the dashboard shows. */
export interface Overview {
  readonly status: ServerStatus;
  readonly settings: ServerSettings;
  readonly rooms: Page<WatchedRoom>;
  /** Today's non-empty daily leaderboards. */
  readonly boards: readonly Board[];
}

/** The props of every dashboard section. */
export interface DashboardProps extends Overview {
  /** Runs `command`, shows its outcome in a toast, and refetches the overview. */
  runCommand(command: (client: OperatorClient) => Promise<unknown>): void;
  selectPlayer(player: Me): void;
}

export function createOperatorClient(adminKey: string, signal?: AbortSignal): OperatorClient {
  return new OperatorClient(location.origin, adminKey, { signal });
}

async function fetchBoards(entry: GameEntry, signal: AbortSignal): Promise<Board[]> {
  // The server refuses the request for a game that has no daily.
  const { items = [] } = await getLeaderboard(location.origin, entry.id, {}, { signal }).catch(() => ({
    items: undefined,
  }));
  return items.length > 0
    ? [{ entry, leaders: items.map(({ player, name }) => ({ id: player, name: name ?? player })) }]
    : [];
}

export async function fetchOverview(client: OperatorClient, signal: AbortSignal): Promise<Overview> {
  // Sent first, so that a key that has since been changed counts as one failed attempt.
  const status = await client.status();
  const [settings, rooms, boards] = await Promise.all([
    client.settings(),
    client.rooms({ limit: PLAYER_LIMITS.pageItems }),
    Promise.all(getGames().map((entry) => fetchBoards(entry, signal))),
  ]);
  return { status, settings, rooms, boards: boards.flat() };
}

export function formatOperatorError(error: unknown): string {
  const texts: Readonly<Record<string, string>> = {
    "wrong-admin-key": t("wrongKey"),
    "no-such-route": t("off"),
    "no-such-player": t("noSuchPlayer"),
    "list-full": t("listFull"),
    "no-daily-result": t("notOnBoard"),
  };
  return (error instanceof RefusedError && texts[error.code]) || formatError(error);
}
