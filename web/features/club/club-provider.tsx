import type { ComponentChildren, JSX } from "preact";
import type { ClubClient } from "../../../src/client/club-client.ts";
import { CLUB_CLOSE } from "../../../src/protocol/club-closings.ts";
import type { ClubView, EventView } from "../../../src/protocol/club-responses.ts";
import type { Credentials } from "../../../src/protocol/players.ts";
import { invalidateQueries } from "../../kit/data/queries.ts";
import { formatError } from "../../kit/network/errors.ts";
import { ConnectionStatus } from "../../kit/page/connection-status.tsx";
import { t as shell } from "../../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen, ReloadButton } from "../../kit/page/screen.tsx";
import { useCurrentPlayer } from "../../kit/session/use-current-player.ts";
import { useClubFeed } from "./feed.ts";
import { Invitation } from "./join-page.tsx";
import { t } from "./locales/index.ts";
import { createClubClient, getClubQueryKey } from "./requests.ts";
import { useOnChange } from "./use-on-change.ts";

export interface ClubProps {
  readonly club: ClubView;
  readonly client: ClubClient;
  readonly me: Credentials;
}

interface ClubProviderProps {
  readonly id: string;
  readonly event?: string;
  readonly children: (props: ClubProps, event: EventView | undefined) => ComponentChildren;
}

/** Invalidates the club's cached lists when a match ends, an event advances or a season starts. */
function useInvalidationOnResults(id: string, club: ClubView | undefined): void {
  const version = club && [club.matches, club.season, ...club.events.map(({ status, round }) => status + round)].join();
  useOnChange(version, () => invalidateQueries(getClubQueryKey(id)));
}

function ClubSubscriber({ me, id, event, children }: ClubProviderProps & { readonly me: Credentials }): JSX.Element {
  const { club, ended, dropped, ...feed } = useClubFeed(me, id, event);
  useInvalidationOnResults(id, club);
  if (ended?.closeCode === CLUB_CLOSE.full.code)
    return <MessageScreen text={t("tooManyHere")} action={<ReloadButton />} />;
  if (ended?.closeCode === CLUB_CLOSE.noClub.code || ended?.message === CLUB_CLOSE.wrongKey.reason)
    return <Invitation id={id} invite="-" />;
  if (ended) return <MessageScreen text={formatError(ended)} action={<ReloadButton />} />;
  if (!club) return <LoadingScreen text={dropped ? shell("stillConnecting") : undefined} />;
  return (
    <>
      {children({ club, client: createClubClient(me, id), me }, feed.event)}
      <ConnectionStatus text={dropped && shell("reconnecting")} />
    </>
  );
}

/** Renders `children` with the live state of club `id`, or the reason why this browser can't open it. */
export function ClubProvider({ id, ...props }: ClubProviderProps): JSX.Element {
  const me = useCurrentPlayer();
  if (me === undefined) return <LoadingScreen />;
  const club = id.toLowerCase();
  return me ? <ClubSubscriber key={me.key} {...props} id={club} me={me} /> : <Invitation id={club} invite="-" />;
}
