import type { DeviceInfo, Recovery } from "../../protocol/players.ts";
import { toIsoTime } from "../../protocol/time.ts";
import type { Profile } from "./profile.ts";

// Built field by field, so that no hash or subscription leaves the object.

export function listDevices({ devices }: Profile, currentDevice: number): DeviceInfo[] {
  return devices
    .map(({ id, label, addedAt, seenAt, push }) => ({
      id,
      label,
      addedAt: toIsoTime(addedAt),
      seenAt: toIsoTime(seenAt),
      current: id === currentDevice,
      push: push !== undefined,
    }))
    .sort((a, b) => b.id - a.id);
}

export function buildRecoveryView({ recovery, passkeys }: Profile): Recovery {
  return {
    codeMadeAt: recovery ? toIsoTime(recovery.madeAt) : null,
    passkeys: passkeys
      .toSorted((a, b) => b.addedAt - a.addedAt)
      .map(({ id, label, addedAt }) => ({ id, label, addedAt: toIsoTime(addedAt) })),
  };
}
