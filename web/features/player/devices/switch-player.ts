import type { Credentials } from "../../../../src/protocol/players.ts";
import { withTimeout } from "../../../kit/network/timeout.ts";
import { createPlayerClient } from "../../../kit/session/client.ts";
import {
  loadName,
  loadPlayer,
  player,
  setInitialName,
  setPlayer,
  signOut,
  verifyPlayer,
} from "../../../kit/session/identity.ts";
import { showToast } from "../../../kit/ui/notices.tsx";
import { adoptSeats, listUnclaimedSeats } from "../adoption.ts";
import { t } from "../locales/index.ts";
import { runMerges } from "../merge.ts";
import { loadPendingMerges, savePendingMerges } from "../pending-merges.ts";
import { transferSubscription } from "../push/subscription.ts";
import { flushPlayerData } from "../sign-out.ts";

/** Revokes this browser's key for `previous`, whose device list would otherwise still show it. */
async function revokeCurrentDevice(previous: Credentials): Promise<void> {
  const client = createPlayerClient(previous);
  const device = (await client.devices()).items.find(({ current }) => current);
  if (device) await client.revokeDevice(device.id);
}

async function replacePlayer(previous: Credentials | undefined, credentials: Credentials): Promise<void> {
  // A failure leaves a listed device whose key nobody holds.
  if (previous) await withTimeout(revokeCurrentDevice(previous)).catch(() => undefined);
  await signOut(undefined, credentials);
  await verifyPlayer();
}

async function mergePlayer(previous: Credentials | undefined, credentials: Credentials): Promise<void> {
  const previousName = loadName();
  // The old key is stored before it is overwritten, so that a reload resumes the merge.
  if (previous) savePendingMerges([...loadPendingMerges(), previous.key]);
  setPlayer(credentials);
  await verifyPlayer();
  if (!(await runMerges())) showToast(t("mergePending"));
  await adoptSeats(credentials, listUnclaimedSeats());
  if (previousName) await setInitialName(previousName);
  // After a failure, the notification toggle shows as off.
  transferSubscription(createPlayerClient(credentials)).catch(() => undefined);
}

/**
 * Signs in with the result of `requestCredentials`. This browser's player, or its guest's seats, are merged into the new
 * player if `shouldMerge` is true, and are otherwise signed out.
 *
 * @returns False if `requestCredentials` resolves to undefined, as after a cancelled passkey prompt, or if the browser's
 * player is not the one that the page displayed, so that the user has not seen the choice to merge.
 */
export async function switchPlayer(
  requestCredentials: () => Promise<Credentials | undefined>,
  shouldMerge: boolean,
): Promise<boolean> {
  const displayedId = player.peek()?.id;
  // The data of a player who has revoked this device must be deleted before it can pass to the next.
  const keyStatus = (await loadPlayer()) && (await verifyPlayer());
  const previous = await loadPlayer();
  if (previous && previous.id !== displayedId) return false;
  if (previous && keyStatus !== "valid" && keyStatus !== "banned")
    throw new Error(`Failed to verify the key of player ${previous.id}`);
  if (previous && !shouldMerge) await flushPlayerData();
  const credentials = await requestCredentials();
  if (!credentials) return false;
  await (shouldMerge || credentials.id === previous?.id ? mergePlayer : replacePlayer)(previous, credentials);
  return true;
}
