import { isRefusal } from "../../kit/network/errors.ts";
import { withTimeout } from "../../kit/network/timeout.ts";
import { loadPlayerClient } from "../../kit/session/client.ts";
import { loadPendingMerges, savePendingMerges } from "./pending-merges.ts";

const MIN_RETRY_DELAY_MS = 5000;
const MAX_RETRY_DELAY_MS = 300_000;

/** Merges each pending player into the current one. A key stays stored until its merge succeeds or it is revoked. */
export async function completeMerges(): Promise<void> {
  const client = await loadPlayerClient();
  if (!client) return;
  for (const key of loadPendingMerges()) {
    await withTimeout(client.merge(key)).catch((error: unknown) => {
      if (!isRefusal(error, "wrong-merge-key")) throw error;
    });
    savePendingMerges(loadPendingMerges().filter((other) => other !== key));
  }
}

/** Returns whether `completeMerges` succeeded. If not, it is retried after `retryDelayMs`, with exponential backoff. */
export async function runMerges(retryDelayMs = MIN_RETRY_DELAY_MS): Promise<boolean> {
  try {
    await completeMerges();
    return true;
  } catch {
    setTimeout(() => runMerges(Math.min(retryDelayMs * 2, MAX_RETRY_DELAY_MS)), retryDelayMs);
    return false;
  }
}
