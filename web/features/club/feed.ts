import { useEffect, useState } from "preact/hooks";
import { followClub } from "../../../src/client/club-feed.ts";
import type { ClosedError } from "../../../src/client/errors.ts";
import { CLOSE } from "../../../src/protocol/closings.ts";
import type { ClubView, EventView } from "../../../src/protocol/club-responses.ts";
import type { Credentials } from "../../../src/protocol/players.ts";
import { getCloseName } from "../../kit/network/errors.ts";
import { verifyPlayer } from "../../kit/session/identity.ts";

export interface ClubFeed {
  readonly club?: ClubView;
  readonly event?: EventView;
  readonly dropped?: boolean;
  readonly ended?: ClosedError;
}

/** Subscribes to `club`, and optionally to one `event`, over the club's WebSocket. */
export function useClubFeed({ key }: Credentials, club: string, event?: string): ClubFeed {
  const [feed, setFeed] = useState<ClubFeed>({});
  const updateFeed = (changes: ClubFeed): void => setFeed((current) => ({ ...current, ...changes }));
  useEffect(
    () =>
      followClub({
        ...{ server: location.origin, key, club, event },
        onClub: (view) => updateFeed({ club: view, dropped: false }),
        onEvent: (view) => updateFeed({ event: view }),
        onDrop: () => updateFeed({ dropped: true }),
        onEnd(ended) {
          updateFeed({ ended });
          if (ended.closeCode === CLOSE.revoked.code) void verifyPlayer(getCloseName(ended));
        },
      }),
    [key, club, event],
  );
  return feed;
}
