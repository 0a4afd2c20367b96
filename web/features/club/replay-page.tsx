import type { JSX } from "preact";
import { getClubPath } from "../../../src/protocol/club-links.ts";
import type { Credentials } from "../../../src/protocol/players.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import { t as shell } from "../../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen } from "../../kit/page/screen.tsx";
import type { PageProps } from "../../kit/routing/routes.ts";
import { useCurrentPlayer } from "../../kit/session/use-current-player.ts";
import { Button } from "../../kit/ui/button.tsx";
import { Replay } from "../replay/replay-page.tsx";
import { t } from "./locales/index.ts";
import { createClubClient, formatClubError } from "./requests.ts";

function ClubReplay({ me, club, match }: { me: Credentials; club: string; match: string }): JSX.Element {
  const {
    value: record,
    error,
    retry,
  } = useServerQuery({
    key: ["club-record", club, match],
    refresh: "never",
    fetch: (signal) => createClubClient(me, club, signal).record(match),
  });
  if (error)
    return (
      <MessageScreen text={formatClubError(error)} action={<Button onClick={retry}>{shell("tryAgain")}</Button>} />
    );
  if (!record) return <LoadingScreen />;
  const seat = record.seats.findIndex(({ player }) => player === me.id);
  const back = { to: `${getClubPath(club)}?tab=matches`, label: t("pastMatches") };
  return <Replay record={record} seat={seat < 0 ? undefined : seat} back={back} local />;
}

/** Fetches the record from the club, because the room may have expired. */
export function Page({ params: { id = "", match = "" } }: PageProps): JSX.Element {
  const me = useCurrentPlayer();
  if (me === undefined) return <LoadingScreen />;
  return me ? <ClubReplay me={me} club={id} match={match} /> : <MessageScreen text={t("refusals.no-such-club")} />;
}
