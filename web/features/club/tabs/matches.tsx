import type { JSX } from "preact";
import { getClubPath } from "../../../../src/protocol/club-links.ts";
import type { ClubMatch } from "../../../../src/protocol/club-responses.ts";
import { formatDate } from "../../../kit/i18n/format.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import type { ClubProps } from "../club-provider.tsx";
import { EventList } from "../events/event-list.tsx";
import { getGameTitle } from "../games.ts";
import layoutStyles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { formatPlayerName, PagedList, Sheet } from "../parts.tsx";
import { useClubList } from "../requests.ts";
import resultsStyles from "../results.module.css";
import { Sides } from "../sides.tsx";

const PAGE_SIZE = 20;

function formatSeatName({ player, name, bot }: ClubMatch["seats"][number]): string {
  if (player) return formatPlayerName(name);
  return bot ? shell("bot") : t("guest");
}

function Match({ club, match }: { readonly club: string; readonly match: ClubMatch }): JSX.Element {
  const { game, seats, unrated } = match;
  const sides = [...new Set(seats.map(({ side }) => side))].map((side) => {
    const team = seats.filter((seat) => seat.side === side);
    return { names: team.map(formatSeatName), won: team.some(({ won }) => won), score: team[0]?.score };
  });
  return (
    <li>
      <div class={resultsStyles.tableHead}>
        <strong>{getGameTitle(game)}</strong>
        <small>{formatDate(match.endedAt)}</small>
        {!match.sealed && match.hasRecord !== false && (
          <a href={`${getClubPath(club)}/matches/${match.id}`} class="button button-quiet button-small">
            <Icon name="play" />
            {shell("replay")}
          </a>
        )}
      </div>
      <Sides game={game} sides={sides} />
      {match.corrected && <small>{t("corrected")} </small>}
      {unrated && <small>{t(`unrated.${unrated}`)}</small>}
    </li>
  );
}

export function MatchesTab(props: ClubProps): JSX.Element {
  const { club } = props;
  const matches = useClubList(props, ["matches"], (client, after) => client.matches({ limit: PAGE_SIZE, after }));
  const events = useClubList(props, ["events"], (client, after) => client.events({ limit: PAGE_SIZE, after }));
  return (
    <div class={layoutStyles.columns}>
      <Sheet title={t("pastMatches")}>
        <PagedList pages={matches} empty={t("noMatches")}>
          <ul class={resultsStyles.tables}>
            {matches.items.map((match) => (
              <Match key={match.id} club={club.id} match={match} />
            ))}
          </ul>
        </PagedList>
      </Sheet>
      {club.events.length > 0 && (
        <Sheet title={t("events")}>
          <PagedList pages={events} empty={t("noMatches")}>
            <EventList club={club.id} events={events.items} />
          </PagedList>
        </Sheet>
      )}
    </div>
  );
}
