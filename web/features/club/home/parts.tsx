import type { JSX } from "preact";
import { listPublicTables } from "../../../../src/client/club-client.ts";
import { countWhere } from "../../../../src/engine/lists.ts";
import { getClubPath, getDailyPath } from "../../../../src/protocol/club-links.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { usePolling } from "../../../kit/data/use-polling.ts";
import { getGames, getGameText } from "../../../kit/game/registry.ts";
import { HomeRow, HomeSection } from "../../../kit/page/home-section.tsx";
import { loadPlayerClient } from "../../../kit/session/client.ts";
import { t } from "./locales/index.ts";

const POLL_INTERVAL_MS = 60_000;

export function MyClubs(): JSX.Element | null {
  const clubs = useAsync(async (signal) => (await loadPlayerClient(signal))?.clubs()).value?.items;
  if (!clubs?.length) return null;
  return (
    <HomeSection title={t("yourClubs")}>
      {clubs.map(({ id, name }) => (
        <HomeRow key={id} to={getClubPath(id)} title={name} note={t("clubNote")} />
      ))}
    </HomeSection>
  );
}

export function CommunityLinks(): JSX.Element {
  const tables = usePolling((signal) => listPublicTables(location.origin, { signal }), POLL_INTERVAL_MS).value;
  const openTableCount = countWhere(
    tables?.items ?? [],
    ({ status, locked, seats }) => status === "lobby" && !locked && seats.includes(null),
  );
  return (
    <HomeSection title={t("withOthers")}>
      {getGames()
        .filter(({ hasDaily }) => hasDaily)
        .map((entry) => (
          <HomeRow
            key={entry.id}
            to={getDailyPath(entry.id)}
            title={t("daily", { game: getGameText(entry).title })}
            note={t("dailyNote")}
          />
        ))}
      <HomeRow to="/clubs" title={t("startClub")} note={t("clubNote")} />
      {tables?.enabled && (
        <HomeRow
          to="/tables"
          title={t("publicTables")}
          note={t("tablesNote")}
          tag={openTableCount > 0 ? t("waiting", { tables: openTableCount }) : undefined}
          bright
        />
      )}
    </HomeSection>
  );
}
