import type { JSX } from "preact";
import { getClubPath } from "../../../../src/protocol/club-links.ts";
import type { EventChange, EventView } from "../../../../src/protocol/club-responses.ts";
import { formatDateTime, formatList, formatNumber } from "../../../kit/i18n/format.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { LoadingScreen, MessageScreen, Screen } from "../../../kit/page/screen.tsx";
import type { PageProps } from "../../../kit/routing/routes.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { saveFile } from "../../../kit/ui/save-file.ts";
import { type ClubProps, ClubProvider } from "../club-provider.tsx";
import { useScoreFormatter } from "../games.ts";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { formatPlayerName, Ranking, Row, Sheet } from "../parts.tsx";
import { useClubAction } from "../requests.ts";
import { RulesField } from "../rules-field.tsx";
import { formatEventDetails, formatEventName, formatEventProgress } from "./event-list.tsx";
import { type EventProps, EventTools, SignUp } from "./event-tools.tsx";
import { Rounds } from "./rounds.tsx";
import { TableCalls } from "./table-calls.tsx";

function Standings({ event, client, me }: EventProps): JSX.Element {
  const [busy, run] = useClubAction();
  const formatScore = useScoreFormatter(event.game);
  // Only a rotating event's points are sums of the game's scores.
  const formatPoints = event.format === "rotating" ? formatScore : formatNumber;
  const rows = event.standings.map((standing) => ({
    ...standing,
    name: standing.withdrawn
      ? t("withdrawn", { name: formatPlayerName(standing.name) })
      : formatPlayerName(standing.name),
    cells: [standing.played, standing.won, <b key="points">{formatPoints(standing.points)}</b>],
  }));
  const downloadCsv = (): void =>
    run(async () => saveFile(`event-${event.id}.csv`, await client.eventCsv(event.id)), { isReadOnly: true });
  const tools = (
    <>
      <Button small onClick={() => print()}>
        {t("print")}
      </Button>
      <Button small icon="download" disabled={busy} onClick={downloadCsv}>
        {t("csv")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("tabs.standings")} tools={tools}>
      <Ranking label={t("tabs.standings")} columns={[t("played"), t("won"), t("points")]} rows={rows} me={me.id} />
      <small>{t(`formats.${event.format}.scoring`)}</small>
    </Sheet>
  );
}

function formatChange(
  { names, sides }: EventView,
  change: EventChange,
  formatScore: (score: number) => string,
): string {
  const getName = (player: string): string => formatPlayerName(names[player]);
  if (change.type === "withdrew") return t("changes.withdrew", { name: getName(change.player) });
  if (change.type === "ended") return t("changes.ended", { organiser: getName(change.organiser) });
  if (change.type === "replaced") {
    const { organiser, player, by } = change;
    return player === by
      ? t("changes.returned", { name: getName(by) })
      : t("changes.replaced", { organiser: getName(organiser), name: getName(player), by: getName(by) });
  }
  const formatScores = (scores: readonly number[]): string =>
    sides.map(([seat = 0]) => formatScore(scores[seat] ?? 0)).join(" : ");
  const table = t("roundAndTable", { round: change.round, table: change.table });
  return t("changes.corrected", {
    table,
    organiser: getName(change.organiser),
    scores: `${change.from ? `${formatScores(change.from)} → ` : ""}${formatScores(change.to)}`,
  });
}

function Changes({ event }: EventProps): JSX.Element | null {
  const formatScore = useScoreFormatter(event.game);
  if (event.changes.length === 0) return null;
  return (
    <Sheet title={t("changesTitle")}>
      <ul class={joinClasses(styles.list, styles.plain)}>
        {event.changes.map((change, index) => (
          <Row
            key={index}
            title={formatChange(event, change, formatScore)}
            note={[formatDateTime(change.at), change.type === "corrected" && change.note].filter(Boolean).join(" · ")}
          />
        ))}
      </ul>
    </Sheet>
  );
}

/** Returns the event's status line, or undefined if a table awaits the player or there is nothing to report. */
function formatEventStatus({ event, club, me }: EventProps): string | undefined {
  const { status, cancelled, standings, tables, round, byes } = event;
  if (status === "waiting") return t("startsAt", { time: formatDateTime(event.startsAt) });
  if (status === "finished") {
    const leaders = standings.filter(({ rank }) => rank === 1);
    if (round === 0) return cancelled ? t("neverStarted") : undefined;
    return leaders.length < standings.length
      ? t("firstPlace", { names: formatList(leaders.map(({ name }) => formatPlayerName(name))) })
      : undefined;
  }
  if (club.yourTables.some((call) => call.event === event.id)) return undefined;
  const open = t("tablesStillPlaying", {
    count: tables.filter((table) => ["waiting", "playing"].includes(table.status)).length,
  });
  return byes.some((bye) => bye.round === round && bye.player === me.id) ? `${t("youSitOut")} ${open}` : open;
}

function Event(props: EventProps): JSX.Element {
  const { club, event } = props;
  const hasStarted = event.round > 0;
  return (
    <Screen title={club.yourTables.length > 0 ? t("tableReady") : formatEventName(event)} class={styles.screen}>
      <header class={styles.head}>
        <a href={getClubPath(club.id)} class={styles.back}>
          <Icon name="back" />
          {club.name}
        </a>
        <h1 dir="auto">{formatEventName(event)}</h1>
        <p class="soft">{formatEventDetails(event)}</p>
        <p role="status">
          <span class="tag tag-bright">{formatEventProgress(event)}</span> {formatEventStatus(props)}
        </p>
      </header>
      <TableCalls club={club} />
      <div class={joinClasses(styles.columns, styles.even)}>
        <div class="stack">
          {hasStarted && <Standings {...props} />}
          {event.status === "waiting" && <SignUp {...props} />}
          <EventTools {...props} />
          <Changes {...props} />
        </div>
        <div class="stack">
          <Rounds {...props} />
          <Sheet title={shell("houseRules")}>
            <RulesField game={event.game} options={event.options} />
          </Sheet>
        </div>
      </div>
    </Screen>
  );
}

/** Event ids are sequential from 1, and `club.events[0]` has the highest. */
function hasEvent({ club }: ClubProps, id: string): boolean {
  return /^[1-9]\d*$/.test(id) && Number(id) <= Number(club.events[0]?.id ?? 0);
}

export function Page({ params: { id = "", event: number = "" } }: PageProps): JSX.Element {
  return (
    <ClubProvider id={id} event={number}>
      {(props, event) => {
        if (event) return <Event {...props} event={event} />;
        return hasEvent(props, number) ? <LoadingScreen /> : <MessageScreen text={t("refusals.no-such-event")} />;
      }}
    </ClubProvider>
  );
}
