import type { Credentials } from "../../../src/protocol/players.ts";
import { useAsync } from "../data/use-async.ts";
import { loadPlayer, player } from "./identity.ts";

/** Returns this browser's player, null if it has none, or undefined while the cookie is being checked. */
export function useCurrentPlayer(): Credentials | null | undefined {
  const isChecked = useAsync(() => loadPlayer().then(() => true)).value;
  return player.value ?? (isChecked ? null : undefined);
}
