import { computed } from "@preact/signals";
import { notifyManager, QueryClient } from "@tanstack/preact-query";
import { RefusedError } from "../../../src/client/errors.ts";
import { player } from "../session/identity.ts";
import { getRefreshInterval, MAX_REFRESH_INTERVAL_MS } from "./refresh-interval.ts";
import { getIdleMs, userActivity } from "./user-activity.ts";

/** The page's one cache of server data. Hooks pass it explicitly: a provider would put it in the entry bundle. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // The default network mode pauses requests while offline, which would show as loading and not as an error.
    queries: { networkMode: "always", refetchOnReconnect: true, retry: false },
    mutations: { networkMode: "always" },
  },
});
queryClient.mount();
// With the default scheduler, `setTimeout`, the second click of a double click can precede a button's pending state.
notifyManager.setScheduler((callback) => queueMicrotask(callback));

/** Unlike `player`, this does not change when the same credentials are renewed or renamed. */
export const playerKey = computed(() => player.value?.key);

playerKey.subscribe(() => queryClient.removeQueries({ predicate: (query) => !query.meta?.isPublic }));

userActivity.addEventListener("resume", () => queryClient.refetchQueries({ type: "active" }, { cancelRefetch: false }));

/** Returns the delay until a query's next poll. A refused request is likely to be refused again, so it waits longest. */
export function getPollingDelay(baseMs: number, lastError: unknown): number {
  if (lastError instanceof RefusedError) return MAX_REFRESH_INTERVAL_MS;
  return getRefreshInterval(baseMs, getIdleMs());
}
