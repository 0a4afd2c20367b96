import type { JSX } from "preact";
import { enterDaily, getLeaderboard } from "../../../../src/client/club-client.ts";
import { getDailyPath } from "../../../../src/protocol/club-links.ts";
import type { DailyEntry, Leaderboard } from "../../../../src/protocol/club-responses.ts";
import { useServerList, useServerQuery } from "../../../kit/data/queries.ts";
import { getGames } from "../../../kit/game/registry.ts";
import { formatDateTime } from "../../../kit/i18n/format.ts";
import { t as shell } from "../../../kit/page/locales/index.ts";
import { Screen } from "../../../kit/page/screen.tsx";
import { runIfStillOnPage } from "../../../kit/routing/navigation.ts";
import { getReplayPath } from "../../../kit/routing/paths.ts";
import type { PageProps } from "../../../kit/routing/routes.ts";
import { useCurrentPlayer } from "../../../kit/session/use-current-player.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { getGameTitle, useScoreFormatter } from "../games.ts";
import styles from "../layout.module.css";
import { t } from "../locales/index.ts";
import { formatPlayerName, PagedList, Ranking, Sheet } from "../parts.tsx";
import { usePlayerAction } from "../player-action.tsx";
import { enterRoom } from "../rooms.ts";
import { useOnChange } from "../use-on-change.ts";
import { fetchDailyResults, formatDailyDate, ShareLine } from "./results.tsx";

const POLL_INTERVAL_MS = 30_000;
const PAGE_SIZE = 25;

interface DailyProps {
  readonly board: Leaderboard;
  readonly me: string | undefined;
}

function Results({
  board,
  me,
  label,
  entries,
}: DailyProps & { label: string; entries: readonly DailyEntry[] }): JSX.Element {
  const formatScore = useScoreFormatter(board.game);
  const rows = entries.map(({ name, score, room, ...entry }) => ({
    ...entry,
    name: formatPlayerName(name),
    cells: [
      formatScore(score),
      room && (
        <a
          key={room}
          href={getReplayPath(room, 1)}
          class="button button-quiet button-icon"
          aria-label={t("replayOf", { name: formatPlayerName(name) })}
          title={t("replayOf", { name: formatPlayerName(name) })}
        >
          <Icon name="play" />
        </a>
      ),
    ],
  }));
  return (
    <Ranking label={label} columns={board.seed ? [t("score"), shell("replay")] : [t("score")]} rows={rows} me={me} />
  );
}

/** The player's own attempt, compared with that of `friend`, the player id in a shared link. */
function OwnAttempt({ board, me, friend }: DailyProps & { readonly friend: string | null }): JSX.Element {
  const { game, day, seed } = board;
  const { busy, run, dialog } = usePlayerAction();
  const results = useServerQuery({
    key: ["daily-results", game, day, me, friend],
    isPublic: true,
    refresh: "on-demand",
    async fetch(signal) {
      const players = [...new Set([me, friend])];
      const entries = await Promise.all(players.map((player) => fetchDailyResults(game, day, player, signal)));
      return entries.flat().sort((a, b) => a.rank - b.rank);
    },
  });
  // Ranks change only when the leaderboard gains an entry.
  useOnChange(board.entries, results.retry);
  const entries = results.value ?? [];
  const ownEntry = entries.find(({ player }) => player === me);
  const startAttempt = (): void =>
    run(({ key }) => runIfStillOnPage(enterDaily(location.origin, key, game), ({ code }) => enterRoom(code)));
  return (
    <Sheet title={formatDailyDate(day)}>
      {entries.length > 0 && <Results board={board} me={me} label={t("compared")} entries={entries} />}
      {ownEntry && <ShareLine game={game} day={day} entry={ownEntry} />}
      <p class="soft">
        {seed ? t("dayOver") : t(ownEntry ? "nextDealAt" : "oneTryUntil", { time: formatDateTime(board.endsAt) })}
      </p>
      {!seed && !ownEntry && (results.value || results.error !== undefined) && (
        <Button kind="primary" icon="play" disabled={busy} onClick={startAttempt}>
          {t("playDaily")}
        </Button>
      )}
      {seed && (
        <a href={getDailyPath(game)} class="button button-primary">
          {t("toToday")}
        </a>
      )}
      {dialog}
    </Sheet>
  );
}

function Fairness({ board: { commitment, seed } }: DailyProps): JSX.Element {
  return (
    <details class={styles.details}>
      <summary>{t("howFair")}</summary>
      <div class="stack">
        <p>{t("fairHelp")}</p>
        <p>{t("cannotPrevent")}</p>
        <p>
          {t("commitment")} <code class={styles.code}>{commitment}</code>
        </p>
        {seed && (
          <p>
            {t("seed")} <code class={styles.code}>{seed}</code>
          </p>
        )}
      </div>
    </details>
  );
}

function Daily({ game, day, friend }: { game: string; day?: string; friend: string | null }): JSX.Element {
  const me = useCurrentPlayer()?.id;
  const pages = useServerList({
    key: ["leaderboard", game, day],
    isPublic: true,
    refresh: POLL_INTERVAL_MS,
    fetch: (signal, after) => getLeaderboard(location.origin, game, { day, after, limit: PAGE_SIZE }, { signal }),
  });
  const board = pages.value;
  const dayBefore = board && new Date(Date.parse(board.day) - 1).toISOString().slice(0, 10);
  const previousDayLink = dayBefore && (
    <a href={`${getDailyPath(game)}?day=${dayBefore}`} class="button button-quiet button-small">
      <Icon name="back" />
      {t("dayBefore")}
    </a>
  );
  return (
    <>
      {board && <OwnAttempt key={board.day} board={board} me={me} friend={friend} />}
      <Sheet title={t("leaderboard")} tools={previousDayLink}>
        <PagedList pages={pages} empty={t("nobodyFinished")}>
          {board && <Results board={board} me={me} label={t("leaderboard")} entries={pages.items} />}
          <small>{t("playerCount", { count: board?.entries ?? 0 })}</small>
        </PagedList>
      </Sheet>
      {board && <Fairness board={board} me={me} />}
    </>
  );
}

export function Page({ params: { game = "" }, query }: PageProps): JSX.Element {
  const day = query.get("day") ?? undefined;
  return (
    <Screen title={`${t("daily")} · ${getGameTitle(game)}`} class={joinClasses(styles.screen, styles.narrow)}>
      <header class={styles.head}>
        <h1>{t("daily")}</h1>
        <p class="soft">{t("dailyPitch")}</p>
      </header>
      <nav class="page-tabs" aria-label={t("game")}>
        {getGames()
          .filter(({ hasDaily }) => hasDaily)
          .map(({ id }) => (
            <a key={id} href={getDailyPath(id)} aria-current={id === game ? "page" : undefined}>
              {getGameTitle(id)}
            </a>
          ))}
      </nav>
      <Daily key={day} game={game} day={day} friend={query.get("player")} />
    </Screen>
  );
}
