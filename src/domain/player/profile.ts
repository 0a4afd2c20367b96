import { createError } from "../../protocol/errors.ts";
import type { Revocation } from "../../protocol/notices.ts";
import { DAY_MS, PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import type { CodeKind } from "../../protocol/sign-in-code.ts";
import { getDeviceId } from "./keys.ts";
import type { Subscription } from "./push.ts";

export interface Device {
  readonly id: number;
  readonly keyHash: string;
  readonly label: string;
  readonly addedAt: number;
  /** Accurate to one day. */
  readonly seenAt: number;
  readonly push?: Subscription;
}

export type NewDevice = Pick<Device, "keyHash" | "label">;

export interface Passkey {
  readonly id: string;
  /** In hex. */
  readonly publicKey: string;
  readonly counter: number;
  readonly label: string;
  readonly addedAt: number;
  /** The issue time of the last challenge that it signed. That challenge and older ones are rejected as replays. */
  readonly challengedAt: number;
  /** The key hash of the device that added it. */
  readonly addedBy?: string;
}

/** A player's identity and credentials. */
export interface Profile {
  readonly id: string;
  readonly name: string;
  readonly createdAt: number;
  /** Set by the operator. */
  readonly banned?: boolean;
  readonly devices: readonly Device[];
  readonly devicesEver: number;
  readonly passkeys: readonly Passkey[];
  readonly link?: { readonly hash: string; readonly madeAt: number; readonly device: number };
  /** `mergedHashes` are the codes of merged players, which work until this one is replaced. */
  readonly recovery?: {
    readonly hash: string;
    readonly madeAt: number;
    readonly mergedHashes?: readonly string[];
    readonly addedBy?: string;
  };
  /** The ids of the players that were merged into this one. */
  readonly mergedIds?: readonly string[];
}

export type ProfileChange =
  | { readonly type: "rename"; readonly name: string }
  | { readonly type: "setBanned"; readonly banned: boolean }
  | { readonly type: "setCode"; readonly kind: CodeKind; readonly hash: string; readonly device: number }
  | { readonly type: "useCode"; readonly kind: CodeKind; readonly hash: string; readonly newDevice: NewDevice }
  | { readonly type: "renameDevice"; readonly device: number; readonly label: string }
  | { readonly type: "revoke"; readonly device: number; readonly requester?: number }
  | { readonly type: "addPasskey"; readonly passkey: Omit<Passkey, "addedAt">; readonly device: number }
  | { readonly type: "removePasskey"; readonly id: string }
  | ({ readonly type: "usePasskey"; readonly newDevice: NewDevice } & Pick<Passkey, "id" | "counter" | "challengedAt">)
  | { readonly type: "setPush"; readonly device: number; readonly push: Subscription | undefined };

export function createProfile(id: string, name: string, device: NewDevice, now: number): Profile {
  return addDevice({ id, name, createdAt: now, devices: [], devicesEver: 0, passkeys: [] }, device, now);
}

/**
 * At `PLAYER_LIMITS.devices`, evicts the least recently used: an error would lock out a player who has lost them all.
 */
function addDevice(profile: Profile, device: NewDevice, now: number): Profile {
  const id = profile.devicesEver + 1;
  const retained = profile.devices.toSorted((a, b) => a.seenAt - b.seenAt).slice(1 - PLAYER_LIMITS.devices);
  return { ...profile, devicesEver: id, devices: [...retained, { id, ...device, addedAt: now, seenAt: now }] };
}

function changeDevice(profile: Profile, id: number, change: Partial<Device>): Profile {
  return { ...profile, devices: profile.devices.map((known) => (known.id === id ? { ...known, ...change } : known)) };
}

/** Returns `profile` itself if `device.seenAt` is under a day old, so that authentication seldom costs a write. */
export function markDeviceSeen(profile: Profile, device: Device, now: number): Profile {
  return now - device.seenAt < DAY_MS ? profile : changeDevice(profile, device.id, { seenAt: now });
}

function findKeyHash({ devices }: Profile, device: number): string | undefined {
  return devices.find(({ id }) => id === device)?.keyHash;
}

function listRecoveryHashes({ recovery }: Profile): string[] {
  return recovery ? [recovery.hash, ...(recovery.mergedHashes ?? [])] : [];
}

/** Returns `target` with every credential of `source` but the key of `revokedKeyHash`. A ban of either applies. */
export function mergeProfiles(target: Profile, source: Profile, revokedKeyHash: string): Profile {
  const devices = source.devices
    .filter(({ keyHash }) => keyHash !== revokedKeyHash)
    .map((device, index) => ({ ...device, id: target.devicesEver + 1 + index }));
  const recovery = target.recovery ?? source.recovery;
  return {
    ...target,
    createdAt: Math.min(target.createdAt, source.createdAt),
    banned: target.banned || source.banned,
    devices: [...target.devices, ...devices],
    devicesEver: target.devicesEver + devices.length,
    passkeys: [...target.passkeys, ...source.passkeys],
    recovery: recovery && { ...recovery, mergedHashes: [target, source].flatMap(listRecoveryHashes).slice(1) },
    mergedIds: [...(target.mergedIds ?? []), ...listPlayerIds(source)],
  };
}

/** Returns the player's own id, and then those merged into it. */
export function listPlayerIds({ id, mergedIds = [] }: Profile): string[] {
  return [id, ...mergedIds];
}

/** Returns what rooms and clubs must be told when `previous` becomes `next`, which is undefined after deletion. */
export function findRevocation(previous: Profile, next: Profile | undefined): Revocation | undefined {
  const reason = next ? (next.banned && !previous.banned ? "banned" : "revoked") : "playerDeleted";
  const valid = reason === "revoked" ? (next?.devices.map(({ keyHash }) => keyHash) ?? []) : [];
  const devices = previous.devices.flatMap(({ keyHash }) => (valid.includes(keyHash) ? [] : getDeviceId(keyHash)));
  return devices.length > 0 || reason !== "revoked" ? { player: previous.id, devices, reason } : undefined;
}

function redeemCode(profile: Profile, kind: CodeKind, hash: string, now: number): Profile {
  if (kind === "recovery") {
    if (!listRecoveryHashes(profile).includes(hash)) throw createError("wrong-recovery-code");
    return profile;
  }
  const { link, ...rest } = profile;
  const isValid =
    link?.hash === hash &&
    now < link.madeAt + PLAYER_LIMITS.linkCodeMs &&
    profile.devices.some(({ id }) => id === link.device);
  if (!isValid) throw createError("wrong-link-code");
  return rest;
}

export function changeProfile(profile: Profile, change: ProfileChange, now: number): Profile {
  const filterOtherPasskeys = (id: string): Passkey[] => profile.passkeys.filter((passkey) => passkey.id !== id);
  switch (change.type) {
    case "rename":
      return { ...profile, name: change.name };
    case "setBanned":
      return { ...profile, banned: change.banned };
    case "setCode": {
      const code = { hash: change.hash, madeAt: now };
      return change.kind === "link"
        ? { ...profile, link: { ...code, device: change.device } }
        : { ...profile, recovery: { ...code, addedBy: findKeyHash(profile, change.device) } };
    }
    case "useCode":
      return addDevice(redeemCode(profile, change.kind, change.hash, now), change.newDevice, now);
    case "renameDevice":
      if (!profile.devices.some(({ id }) => id === change.device)) throw createError("no-such-device");
      return changeDevice(profile, change.device, { label: change.label });
    case "revoke": {
      const devices = profile.devices.filter(({ id }) => id !== change.device);
      if (devices.length === profile.devices.length) throw createError("no-such-device");
      if (change.requester === undefined || change.requester === change.device) return { ...profile, devices };
      // A device that another one revokes may have been stolen, and must not sign in again with what it added.
      const keyHash = findKeyHash(profile, change.device);
      const recovery = profile.recovery?.addedBy === keyHash ? undefined : profile.recovery;
      return { ...profile, devices, recovery, passkeys: profile.passkeys.filter(({ addedBy }) => addedBy !== keyHash) };
    }
    case "addPasskey": {
      const others = filterOtherPasskeys(change.passkey.id);
      if (others.length >= PLAYER_LIMITS.passkeys)
        throw createError("too-many-passkeys", { limit: PLAYER_LIMITS.passkeys });
      return {
        ...profile,
        passkeys: [...others, { ...change.passkey, addedAt: now, addedBy: findKeyHash(profile, change.device) }],
      };
    }
    case "removePasskey": {
      const passkeys = filterOtherPasskeys(change.id);
      if (passkeys.length === profile.passkeys.length) throw createError("no-such-passkey");
      return { ...profile, passkeys };
    }
    case "usePasskey": {
      const { id, counter, challengedAt } = change;
      const passkey = profile.passkeys.find((known) => known.id === id);
      if (!passkey) throw createError("unknown-passkey");
      if (challengedAt <= passkey.challengedAt) throw createError("bad-passkey");
      const passkeys = [...filterOtherPasskeys(id), { ...passkey, counter, challengedAt }];
      return addDevice({ ...profile, passkeys }, change.newDevice, now);
    }
    case "setPush": {
      // A browser that signed in twice has one endpoint, which must get each push once.
      const twin = change.push && profile.devices.find(({ push }) => push?.endpoint === change.push?.endpoint);
      const cleared = twin ? changeDevice(profile, twin.id, { push: undefined }) : profile;
      return changeDevice(cleared, change.device, { push: change.push });
    }
  }
}
