import type { JSX } from "preact";
import type { HistoryEntry } from "../../../../src/protocol/players.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { formatDate } from "../../../kit/i18n/format.ts";
import { HomeRow, HomeSection } from "../../../kit/page/home-section.tsx";
import { loadPlayerClient } from "../../../kit/session/client.ts";
import { formatParticipants, formatResult, getGameTitle } from "./format-match.ts";
import { t } from "./locales/index.ts";

const RECENT_MATCH_COUNT = 2;

function Result({ entry }: { readonly entry: HistoryEntry }): JSX.Element {
  return (
    <HomeRow
      to={entry.record === "kept" ? `/me/replay/${entry.id}` : "/me"}
      title={getGameTitle(entry)}
      note={[formatDate(entry.endedAt), formatParticipants(entry)].filter(Boolean).join(" · ")}
      tag={formatResult(entry)}
    />
  );
}

/** The home page's list of the latest results. */
export function RecentMatches(): JSX.Element | null {
  const entries = useAsync(async (signal) => (await loadPlayerClient(signal))?.matches({ limit: RECENT_MATCH_COUNT }))
    .value?.items;
  if (!entries?.length) return null;
  return (
    <HomeSection title={t("lately")} more={<a href="/me/stats">{t("statistics")}</a>}>
      {entries.map((entry) => (
        <Result key={entry.id} entry={entry} />
      ))}
    </HomeSection>
  );
}
