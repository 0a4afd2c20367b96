import { getAppConfig } from "../../kit/app-config.ts";
import { isRefusal } from "../../kit/network/errors.ts";
import { completeMerges } from "./merge.ts";

/** Rejects if a pending merge may succeed on a retry, since a sign-out would delete what may be that player's only key. */
export async function completeMergesUnlessBanned(): Promise<void> {
  await completeMerges().catch((error: unknown) => {
    if (!isRefusal(error, "banned-player")) throw error;
  });
}

/** Uploads what a voluntary sign-out would delete. */
export async function flushPlayerData(): Promise<void> {
  await completeMergesUnlessBanned();
  await Promise.all(getAppConfig().features.map((feature) => feature.flushPlayerData?.()));
}
