import { ClubClient } from "../../../src/client/club-client.ts";
import { RefusedError } from "../../../src/client/errors.ts";
import type { ClubErrorCode } from "../../../src/protocol/error-catalogue.ts";
import type { Page } from "../../../src/protocol/pages.ts";
import type { Credentials } from "../../../src/protocol/players.ts";
import { type ServerList, useServerList } from "../../kit/data/queries.ts";
import { useAction } from "../../kit/data/use-action.ts";
import { formatPlayerError } from "../player/requests.ts";
import { t } from "./locales/index.ts";

export function createClubClient({ key }: Credentials, club: string, signal?: AbortSignal): ClubClient {
  return new ClubClient(location.origin, key, club, { signal });
}

export function formatClubError(error: unknown): string {
  const text =
    error instanceof RefusedError
      ? t.find<`refusals.${ClubErrorCode}`>(`refusals.${error.code}`, error.params)
      : undefined;
  return text ?? formatPlayerError(error);
}

export function useClubAction(): ReturnType<typeof useAction> {
  return useAction(formatClubError);
}

/** The key prefix of a club's queries. `ClubProvider` invalidates it when the club's socket reports new results. */
export function getClubQueryKey(club: string): readonly string[] {
  return ["club", club];
}

/** Reads a paginated list of a club. It is not polled by default: see `getClubQueryKey`. */
export function useClubList<Result extends Page<unknown>>(
  { me, club }: { readonly me: Credentials; readonly club: { readonly id: string } },
  key: readonly unknown[],
  fetchPage: (client: ClubClient, after?: string) => Promise<Result>,
  refresh: number | "on-demand" = "on-demand",
): ServerList<Result> {
  return useServerList({
    key: [...getClubQueryKey(club.id), ...key],
    refresh,
    fetch: (signal, after) => fetchPage(createClubClient(me, club.id, signal), after),
  });
}
