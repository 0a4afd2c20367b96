// Merging the source player into the target. The source's outbox drives it, so it completes through any crash.

import { ignoreErrors } from "../base/rpc.ts";
import type { Env } from "../env.ts";
import { getPlayer } from "../stubs.ts";
import type { HistoryStore } from "./history-store.ts";
import type { PlayerStore, Redirect } from "./store.ts";

/** How long a target refuses to become a source. A source must begin within half of it. */
export const MERGE_LOCK_MS = 60_000;
const MATCHES_PER_TRANSFER = 10;

/** Sends the source's profile, unless that is done. If the target has been deleted, the merge is cancelled. */
export async function transferProfile(env: Env, store: PlayerStore): Promise<void> {
  const [redirect, profile] = [store.readRedirect(), store.readProfile()];
  if (!redirect || !profile) return;
  const [seats, clubs, subscribers] = [store.readSeats(), store.readClubs(), store.listSubscribers()];
  const isImported = await getPlayer(env, redirect.target)
    .call("importProfile", { profile, keyHash: redirect.keyHash, seats, clubs, subscribers })
    .then(() => true, ignoreErrors("wrong-key"));
  if (isImported) store.deleteProfile();
  else store.writeRedirect(undefined);
}

/** Sends the source's next matches to the target, and deletes them here. Returns whether none are left. */
export async function transferMatches(env: Env, redirect: Redirect, history: HistoryStore): Promise<boolean> {
  const target = getPlayer(env, redirect.target);
  const { items, next } = history.listEntries({ limit: MATCHES_PER_TRANSFER });
  for (const entry of items) {
    await target.call("importMatch", entry, history.readRecord(entry)).catch(ignoreErrors("wrong-key"));
    history.deleteEntry(entry);
  }
  if (next === null) await target.call("finishMerge").catch(ignoreErrors("wrong-key"));
  return next === null;
}
