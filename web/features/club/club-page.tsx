import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { getClubPath, HOUSE } from "../../../src/protocol/club-links.ts";
import { Screen } from "../../kit/page/screen.tsx";
import { replaceUrl } from "../../kit/routing/navigation.ts";
import type { PageProps } from "../../kit/routing/routes.ts";
import { Button } from "../../kit/ui/button.tsx";
import { type ClubProps, ClubProvider } from "./club-provider.tsx";
import { TableCalls } from "./events/table-calls.tsx";
import styles from "./layout.module.css";
import { t } from "./locales/index.ts";
import { useClubAction } from "./requests.ts";
import { MatchesTab } from "./tabs/matches.tsx";
import { MembersTab } from "./tabs/members.tsx";
import { PlayTab } from "./tabs/play.tsx";
import { SettingsTab } from "./tabs/settings.tsx";
import { StandingsTab } from "./tabs/standings.tsx";

const TABS = {
  play: PlayTab,
  standings: StandingsTab,
  matches: MatchesTab,
  members: MembersTab,
  settings: SettingsTab,
};
type Tab = keyof typeof TABS;

function listTabs({ id, role }: ClubProps["club"]): Tab[] {
  if (id === HOUSE) return ["play", "standings", "matches"];
  return ["play", "standings", "matches", "members", ...(role === "organiser" ? (["settings"] as const) : [])];
}

function Club({ requestedTab, ...props }: ClubProps & { readonly requestedTab: string | null }): JSX.Element {
  const { club, client } = props;
  const [selectedTab, setSelectedTab] = useState(requestedTab);
  const [busy, run] = useClubAction();
  const tabs = listTabs(club);
  const tab = tabs.find((candidate) => candidate === selectedTab) ?? "play";
  const Body = TABS[tab];
  // Navigating would remount the page, close the socket and show the member as offline.
  const selectTab = (next: Tab): void => {
    setSelectedTab(next);
    replaceUrl(getClubPath(club.id) + (next === "play" ? "" : `?tab=${next}`));
  };
  const name = club.id === HOUSE ? t("publicTables") : club.name;
  return (
    <Screen title={club.yourTables.length > 0 ? t("tableReady") : name} class={styles.screen}>
      <header class={styles.head}>
        <h1 dir="auto">{name}</h1>
        {club.notes && (
          <p class="soft" dir="auto">
            {club.notes}
          </p>
        )}
        {!club.role && (
          <Button kind="primary" disabled={busy} onClick={() => run(() => client.join())}>
            {t("joinClub")}
          </Button>
        )}
      </header>
      <TableCalls club={club} />
      <nav class="page-tabs" aria-label={t("sections")}>
        {tabs.map((candidate) => (
          <button
            key={candidate}
            type="button"
            aria-current={candidate === tab || undefined}
            onClick={() => selectTab(candidate)}
          >
            {t(`tabs.${candidate}`)}
          </button>
        ))}
      </nav>
      <Body {...props} />
    </Screen>
  );
}

export function Page({ params: { id = "" }, query }: PageProps): JSX.Element {
  return <ClubProvider id={id}>{(props) => <Club {...props} requestedTab={query.get("tab")} />}</ClubProvider>;
}
