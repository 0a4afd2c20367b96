import { batch, signal } from "@preact/signals";
import type { Credentials, Me } from "../../../src/protocol/players.ts";
import type { RoomInfo } from "../../../src/protocol/server-frames.ts";
import { getAppConfig } from "../app-config.ts";
import { t } from "../page/locales/index.ts";
import { requestReload } from "../routing/release.ts";
import { clearStored, loadStored, saveStored } from "../ui/storage.ts";
import { createStoredSettings, reloadStoredSettings } from "../ui/stored-settings.ts";

// This module is in every room's bundle, so it calls `fetch` directly and does not import `PlayerClient`.

interface AccessState {
  /** The time of the last sign-out. It keys the current page, so that a sign-out discards its state in every tab. */
  readonly signedOutAt?: number;
  /** Why the server rejects or rejected the player's key. Every screen shows it. */
  readonly denial?: "revoked" | "playerDeleted" | "banned";
}

/** After this timeout, a room opens without a player. */
const REQUEST_TIMEOUT_MS = 4000;

/** The storage keys that describe the device. A sign-out deletes all others. */
const DEVICE_KEYS = ["preferences", "language", "local-play"];

/** This browser's stored credentials, which the server may since have revoked. */
export const player = signal<Credentials | undefined>(loadStored("player"));

export const [accessState, updateAccessState] = createStoredSettings<AccessState>("access", {});

/** Reads the stored player and updates `player`, because another tab may have changed it. */
function readStoredPlayer(): Credentials | undefined {
  const stored = loadStored<Credentials>("player");
  if (JSON.stringify(stored) !== JSON.stringify(player.peek())) player.value = stored;
  return stored;
}

export function setPlayer(credentials: Credentials | undefined): void {
  saveStored("player", credentials);
  readStoredPlayer();
}

function sendRequest(method: string, path: string, key?: string, body?: object): Promise<Response | undefined> {
  const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
  const init = { method, headers, body: JSON.stringify(body), signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) };
  return fetch(`/api/v1${path}`, init).catch(() => undefined);
}

async function readBody<Body>(response: Response | undefined): Promise<Body | undefined> {
  return response?.status === 204 || !response?.ok ? undefined : response.json().catch(() => undefined);
}

/**
 * Deletes all that this browser holds of its player or guest, and stores `successor`, if any. The key is deleted last:
 * if the page closes or this rejects, the next load finds the key revoked and signs out again.
 */
export async function signOut(denial?: AccessState["denial"], successor?: Credentials): Promise<void> {
  const key = readStoredPlayer()?.key;
  await Promise.all(getAppConfig().features.map((feature) => feature.clearPlayerData?.()));
  if (denial && readStoredPlayer()?.key !== key) return;
  batch(() => {
    clearStored(DEVICE_KEYS);
    setPlayer(successor);
    updateAccessState({ signedOutAt: Date.now(), denial });
    reloadStoredSettings();
  });
  // The response deletes a cookie whose key is revoked.
  if (!successor) await sendRequest("POST", "/players/restore");
}

/**
 * Checks the stored key with the server, which renews the restore cookie and returns the player's current name. Signs
 * out if the key is revoked; `closeName` is the close reason that prompted the check, if any.
 *
 * @returns The key's status, or undefined if there is no key or the request failed.
 */
export async function verifyPlayer(closeName?: string): Promise<"valid" | "banned" | "revoked" | undefined> {
  const stored = readStoredPlayer();
  if (!stored) return undefined;
  const response = await sendRequest("PUT", "/me/cookie", stored.key);
  const body = await response?.json().catch(() => undefined);
  const me: Me | undefined = response?.ok ? body : undefined;
  // A sign-out deletes local games, so it depends on the error code: a proxy can respond with status 401 too.
  const errorCode: unknown = body?.error?.code;
  // A sign-in or a rename during the request makes the response stale.
  if (readStoredPlayer()?.key !== stored.key || player.peek()?.name !== stored.name) return verifyPlayer();
  if (errorCode === "wrong-key") {
    await signOut(closeName === "playerDeleted" ? closeName : "revoked").catch(requestReload);
    return "revoked";
  }
  if (me) setPlayer({ ...me, key: stored.key });
  else if (errorCode !== "banned-player") return undefined;
  updateAccessState({ denial: me ? undefined : "banned" });
  return me ? "valid" : "banned";
}

/** Verifies the player now and whenever the page regains the focus, and follows other tabs' changes. */
export function watchPlayer(): void {
  let isVerifying = false;
  const verifyIfVisible = async (): Promise<void> => {
    if (document.hidden || isVerifying) return;
    isVerifying = true;
    await verifyPlayer();
    isVerifying = false;
  };
  addEventListener("storage", readStoredPlayer);
  for (const type of ["focus", "online", "visibilitychange"]) addEventListener(type, verifyIfVisible);
  void verifyIfVisible();
}

/** Returns the player's name, or the name that a guest last typed. Undefined if the name is the generated default. */
export function loadName(): string | undefined {
  const name = player.value?.name ?? loadStored<string>("name");
  return name === t("defaultName") ? undefined : name;
}

/** Stores a name typed for a room or a club, unless the player already has one. Only the profile page renames. */
export async function setInitialName(name: string): Promise<void> {
  const stored = readStoredPlayer();
  if (!stored) saveStored("name", name);
  // Another device may have named the player since the last check.
  else if (!loadName() && (await verifyPlayer()) && !loadName()) {
    await sendRequest("PATCH", "/me", stored.key, { name });
    await verifyPlayer();
  }
}

/** Stores `credentials` unless another request or tab has stored a player meanwhile. */
function adoptCredentials(credentials: Credentials | undefined): void {
  if (!credentials || readStoredPlayer()) return;
  setPlayer(credentials);
  void verifyPlayer();
}

let restoring: Promise<boolean> | undefined;
let creating: Promise<void> | undefined;

/**
 * Restores the player from the cookie. Returns false if the request failed, so that the cookie's content is unknown.
 */
async function restorePlayer(): Promise<boolean> {
  const response = await sendRequest("POST", "/players/restore");
  const credentials = await readBody<Credentials>(response);
  adoptCredentials(credentials);
  if (!credentials && response?.status !== 204) restoring = undefined;
  return restoring !== undefined;
}

async function createPlayer(name: string): Promise<void> {
  adoptCredentials(await readBody(await sendRequest("POST", "/players", undefined, { name })));
  creating = undefined;
}

/** Returns the stored player, restoring it from the cookie if storage was cleared. Never creates one. */
export async function loadPlayer(): Promise<Credentials | undefined> {
  if (!readStoredPlayer()) {
    restoring ??= restorePlayer();
    await restoring;
  }
  return readStoredPlayer();
}

/** Like `loadPlayer`, but creates a player called `name` if there is none. Returns undefined if a request fails. */
export async function ensurePlayer(name: string): Promise<Credentials | undefined> {
  // If the restore failed, creating a player would overwrite a cookie that may hold another.
  if (!(await loadPlayer()) && (await restoring)) {
    creating ??= createPlayer(name);
    await creating;
  }
  return readStoredPlayer();
}

/** Links the seat of `token` to the player, creating one if needed. The home page retries after a failure. */
export async function claimSeat(room: string, token: string, name: string): Promise<void> {
  const me = await ensurePlayer(name);
  if (me) await sendRequest("POST", "/me/seats", me.key, { room, token });
}

/** Returns the index of the current player's seat, whichever device took it. */
export function findOwnSeat({ seats }: RoomInfo): number | undefined {
  const id = player.value?.id;
  const seat = seats.findIndex((other) => id !== undefined && other?.player === id);
  return seat < 0 ? undefined : seat;
}
