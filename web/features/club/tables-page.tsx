import type { JSX } from "preact";
import { listPublicTables } from "../../../src/client/club-client.ts";
import { getClubPath, HOUSE } from "../../../src/protocol/club-links.ts";
import { useServerList } from "../../kit/data/queries.ts";
import { MessageScreen, Screen } from "../../kit/page/screen.tsx";
import { useCurrentPlayer } from "../../kit/session/use-current-player.ts";
import { joinClasses } from "../../kit/ui/classes.ts";
import styles from "./layout.module.css";
import { t } from "./locales/index.ts";
import { PagedList, Sheet } from "./parts.tsx";
import { usePlayerAction } from "./player-action.tsx";
import { createClubClient } from "./requests.ts";
import { enterRoom } from "./rooms.ts";
import { OpenTableButtons, openTable, TableList } from "./table-list.tsx";

const POLL_INTERVAL_MS = 5000;

/** Polls the list, because the house club's socket requires a player key and visitors may have none. */
export function Page(): JSX.Element {
  const me = useCurrentPlayer();
  const tables = useServerList({
    key: ["public-tables"],
    isPublic: true,
    refresh: POLL_INTERVAL_MS,
    fetch: (signal) => listPublicTables(location.origin, { signal }),
  });
  const { busy, run, dialog } = usePlayerAction();
  if (tables.value?.enabled === false) return <MessageScreen text={t("refusals.public-tables-off")} />;
  return (
    <Screen title={t("publicTables")} class={joinClasses(styles.screen, styles.narrow)}>
      <header class={styles.head}>
        <h1>{t("publicTables")}</h1>
        <p class="soft">{t("publicTablesPitch")}</p>
      </header>
      <Sheet
        title={t("tables")}
        tools={
          me && (
            <a href={`${getClubPath(HOUSE)}?tab=standings`} class="button button-quiet button-small">
              {t("tabs.standings")}
            </a>
          )
        }
      >
        <PagedList pages={tables} empty={t("noTables")}>
          <TableList tables={tables.items} me={me?.id} onEnter={(code, how) => run(async () => enterRoom(code, how))} />
        </PagedList>
        <OpenTableButtons
          busy={busy}
          onOpen={(game) => run((opener) => openTable(createClubClient(opener, HOUSE), game))}
        />
      </Sheet>
      {dialog}
    </Screen>
  );
}
