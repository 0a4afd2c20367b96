import { PLAYER_LIMITS } from "../../../src/protocol/player-limits.ts";
import type { Credentials, DeviceInfo, Recovery } from "../../../src/protocol/players.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import type { AsyncResult } from "../../kit/data/use-async.ts";
import { createPlayerClient } from "../../kit/session/client.ts";

/** Every credential that signs the player in. `devices` is sorted newest first. */
export interface Access {
  readonly devices: readonly DeviceInfo[];
  readonly recovery: Recovery;
}

export function useAccess(me: Credentials, refresh?: "on-demand"): AsyncResult<Access> {
  return useServerQuery({
    key: ["access"],
    refresh,
    async fetch(signal) {
      const client = createPlayerClient(me, signal);
      const [{ items }, recovery] = await Promise.all([
        client.devices({ limit: PLAYER_LIMITS.devices }),
        client.recovery(),
      ]);
      return { devices: items, recovery };
    },
  });
}

/** True if losing this device would lock the player out. */
export function hasSingleCredential({ devices, recovery }: Access): boolean {
  return devices.length === 1 && !recovery.codeMadeAt && recovery.passkeys.length === 0;
}
