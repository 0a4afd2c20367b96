import { PlayerClient } from "../../../src/client/player-client.ts";
import type { Credentials } from "../../../src/protocol/players.ts";
import { loadPlayer } from "./identity.ts";

export function createPlayerClient({ key }: Credentials, signal?: AbortSignal): PlayerClient {
  return new PlayerClient(location.origin, key, { signal });
}

/** Resolves to undefined if this browser has no player. */
export async function loadPlayerClient(signal?: AbortSignal): Promise<PlayerClient | undefined> {
  const me = await loadPlayer();
  return me && createPlayerClient(me, signal);
}
