import type { JSX } from "preact";
import { getClubPath, getDailyPath, getEventPath, HOUSE, parseDailyId } from "../../../../src/protocol/club-links.ts";
import type { ClubLink } from "../../../../src/protocol/notices.ts";
import type { Credentials } from "../../../../src/protocol/players.ts";
import { player } from "../../../kit/session/identity.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { TableCalls } from "../events/table-calls.tsx";
import { useClubFeed } from "../feed.ts";
import { t } from "../locales/index.ts";
import styles from "./club-navigation.module.css";

interface ClubNavigationProps {
  readonly club: ClubLink;
  readonly code: string;
  /** True once the room's match is over. The link is then the primary action. */
  readonly ended?: boolean;
}

function NavigationLink({ to, text, isNext: isPrimary }: { to: string; text: string; isNext?: boolean }): JSX.Element {
  return (
    <a href={to} class={isPrimary ? "button button-primary" : "button button-plain button-small"}>
      <Icon name={isPrimary ? "list" : "back"} />
      <span class={styles.linkText}>{text}</span>
    </a>
  );
}

/** Renders nothing for a non-member of a private club, whose feed is refused. */
function MemberNavigation({
  club: { id, tag },
  code,
  ended,
  me,
}: ClubNavigationProps & { me: Credentials }): JSX.Element | null {
  const { club, ended: closeError } = useClubFeed(me, id);
  if (!club || closeError) return null;
  const [event] = tag?.split(":") ?? [];
  const summary = club.events.find((candidate) => candidate.id === event);
  const isCalled = club.yourTables.some((call) => call.code !== code);
  const isAwaitingRound = ended && !isCalled && summary?.status === "playing";
  return (
    <div class={styles.navigation}>
      <TableCalls club={club} at={code} />
      {isAwaitingRound && <p class="soft">{summary.round < summary.rounds ? t("nextRoundSoon") : t("lastTables")}</p>}
      {event ? (
        <NavigationLink to={getEventPath(id, event)} text={t("seeStandings")} isNext={ended && !isCalled} />
      ) : (
        <NavigationLink to={getClubPath(id)} text={club.name} />
      )}
    </div>
  );
}

/** Links a room's lobby or end screen to its club, its event or the daily leaderboard. */
export function ClubNavigation(props: ClubNavigationProps): JSX.Element | null {
  const { id } = props.club;
  const daily = parseDailyId(id);
  if (daily)
    return (
      <NavigationLink
        to={`${getDailyPath(daily.game)}?day=${daily.day}`}
        text={t("seeLeaderboard")}
        isNext={props.ended}
      />
    );
  if (id === HOUSE) return <NavigationLink to="/tables" text={t("publicTables")} />;
  return player.value ? <MemberNavigation key={player.value.key} {...props} me={player.value} /> : null;
}
