import type { JSX } from "preact";
import { range } from "../../../../src/engine/lists.ts";
import type { GameStats } from "../../../../src/protocol/players.ts";
import { type Bar, Chart, Columns, Tiles } from "../../../kit/charts/charts.tsx";
import { useServerQuery } from "../../../kit/data/queries.ts";
import type { GameEntry } from "../../../kit/game/contract.ts";
import { getGames, getGameText } from "../../../kit/game/registry.ts";
import { formatPercent } from "../../../kit/i18n/format.ts";
import { language } from "../../../kit/i18n/language.ts";
import { Section } from "../../../kit/page/section.tsx";
import sectionsStyles from "../../../kit/page/sections.module.css";
import { createPlayerClient } from "../../../kit/session/client.ts";
import { useGameStatistics } from "../game-statistics.ts";
import { t } from "../locales/index.ts";
import { Pending, type PlayerProps, ProfileScreen } from "../profile-screen.tsx";
import { t as summary } from "../summary/locales/index.ts";
import styles from "./stats-page.module.css";

const MONTH_COUNT = 8;

function buildMonthBars({ months }: GameStats): Bar[] {
  const now = new Date();
  return range(MONTH_COUNT).map((index) => {
    const month = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + index + 1 - MONTH_COUNT));
    const label = month.toLocaleDateString(language.value, { month: "short", timeZone: "UTC" });
    return { label, played: 0, won: 0, ...months[month.toISOString().slice(0, 7)] };
  });
}

function RecentForm({ recent }: Pick<GameStats, "recent">): JSX.Element {
  return (
    <Chart title={t("form")}>
      <ol class={styles.recentForm}>
        {recent.map((won, index) => (
          <li key={index} data-won={won}>
            <span class="sr-only">{won ? summary("results.won") : summary("results.lost")}</span>
          </li>
        ))}
      </ol>
    </Chart>
  );
}

function GameSheet({ entry, stats }: { readonly entry: GameEntry; readonly stats: GameStats }): JSX.Element {
  const statistics = useGameStatistics(entry.id);
  const share = formatPercent(stats.won / stats.played);
  return (
    <Section title={getGameText(entry).title}>
      <Tiles
        tiles={[
          { label: t("played"), value: stats.played },
          { label: t("wonShare", { share }), value: stats.won },
          { label: t("streak"), value: stats.streak },
          { label: t("bestStreak"), value: stats.bestStreak },
        ]}
      />
      {statistics && <statistics.Statistics stats={stats} />}
      {stats.recent.length > 1 && <RecentForm recent={stats.recent} />}
      <Columns title={t("byMonth")} bars={buildMonthBars(stats)} />
      {stats.marked > 0 && <small>{t("markedGames", { count: stats.marked })}</small>}
    </Section>
  );
}

function Statistics({ me }: PlayerProps): JSX.Element {
  const request = useServerQuery({ key: ["statistics"], fetch: (signal) => createPlayerClient(me, signal).stats() });
  const all = request.value;
  if (!all) return <Pending request={request} />;
  const sheets = getGames().flatMap((entry) => {
    const stats = all[entry.id];
    return stats ? <GameSheet key={entry.id} entry={entry} stats={stats} /> : [];
  });
  return sheets.length > 0 ? (
    <div class={sectionsStyles.grid}>{sheets}</div>
  ) : (
    <p class="empty soft">{t("noMatches")}</p>
  );
}

export function Page(): JSX.Element {
  return <ProfileScreen tab="stats" Body={Statistics} />;
}
