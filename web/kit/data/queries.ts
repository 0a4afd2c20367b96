import { type QueryKey, useInfiniteQuery, useQuery } from "@tanstack/preact-query";
import type { Page } from "../../../src/protocol/pages.ts";
import { withTimeout } from "../network/timeout.ts";
import { player } from "../session/identity.ts";
import { detectRevocation } from "../session/revocation.ts";
import { getPollingDelay, playerKey, queryClient } from "./query-client.ts";
import type { AsyncResult } from "./use-async.ts";

const DEFAULT_REFRESH_MS = 60_000;

interface QueryOptions {
  /** Must include every input of `fetch` except the player, whose id is appended. */
  readonly key: QueryKey;
  /** True if the response is the same for every player. It is then kept when the player changes. */
  readonly isPublic?: boolean;
  /**
   * The polling interval in ms while the page is visible. "on-demand" refetches only on mount, focus, reconnection
   * and invalidation. "never" is for immutable data.
   */
  readonly refresh?: number | "on-demand" | "never";
}

function buildOptions({ key, isPublic = false, refresh = DEFAULT_REFRESH_MS }: QueryOptions) {
  // Reading `playerKey` subscribes the component, which then recreates a query that a change of player removed.
  const owner = isPublic || !playerKey.value ? null : player.peek()?.id;
  return {
    queryKey: [...key, { owner }],
    meta: { isPublic },
    staleTime: refresh === "never" ? ("static" as const) : 0,
    refetchInterval: ({ state }: { state: { error: unknown } }) =>
      typeof refresh === "number" && getPollingDelay(refresh, state.error),
  };
}

/**
 * Reads server data through the cache. `signal` aborts when the last component that reads `key` unmounts.
 * After a failed refresh, `error` is set and `value` is still the last response. `fetch` must not resolve to undefined.
 */
export function useServerQuery<Value>(
  options: QueryOptions & { readonly fetch: (signal: AbortSignal) => Promise<Value> },
): AsyncResult<Value> {
  const { data, error, refetch } = useQuery(
    { ...buildOptions(options), queryFn: ({ signal }) => detectRevocation(withTimeout(options.fetch(signal))) },
    queryClient,
  );
  return { value: data, error: error ?? undefined, retry: () => void refetch() };
}

/** `value` is the first page. */
export interface ServerList<Result extends Page<unknown>> extends AsyncResult<Result> {
  /** The items of all loaded pages. */
  readonly items: readonly Result["items"][number][];
  /** Undefined on the last page. Rejects if the request fails. */
  readonly loadMore?: () => Promise<unknown>;
  readonly isLoadingMore: boolean;
}

/** `useServerQuery` for a paginated list. A refresh reloads every loaded page, so the list keeps its length. */
export function useServerList<Result extends Page<unknown>>(
  options: QueryOptions & { readonly fetch: (signal: AbortSignal, after?: string) => Promise<Result> },
): ServerList<Result> {
  const { data, error, refetch, hasNextPage, fetchNextPage, isFetchingNextPage } = useInfiniteQuery(
    {
      ...buildOptions(options),
      queryFn: ({ signal, pageParam }) => detectRevocation(withTimeout(options.fetch(signal, pageParam || undefined))),
      initialPageParam: "",
      getNextPageParam: (page: Result) => page.next,
    },
    queryClient,
  );
  return {
    value: data?.pages[0],
    items: data?.pages.flatMap(({ items }) => items) ?? [],
    error: error ?? undefined,
    retry: () => void refetch(),
    loadMore: hasNextPage ? () => fetchNextPage({ throwOnError: true }) : undefined,
    isLoadingMore: isFetchingNextPage,
  };
}

/** Refetches the mounted queries whose key starts with `key`. */
export function invalidateQueries(key: QueryKey = []): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: key });
}
