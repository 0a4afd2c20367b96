import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../../src/protocol/players.ts";
import { useServerQuery } from "../../kit/data/queries.ts";
import { queryClient } from "../../kit/data/query-client.ts";
import { useAction } from "../../kit/data/use-action.ts";
import { formatDateTime } from "../../kit/i18n/format.ts";
import { RequestFallback } from "../../kit/page/failure.tsx";
import { Screen } from "../../kit/page/screen.tsx";
import sectionsStyles from "../../kit/page/sections.module.css";
import { TextForm } from "../../kit/page/text-form.tsx";
import { Button } from "../../kit/ui/button.tsx";
import { joinClasses } from "../../kit/ui/classes.ts";
import { showToast } from "../../kit/ui/notices.tsx";
import { createOperatorClient, type DashboardProps, fetchOverview, formatOperatorError } from "./dashboard.ts";
import { t } from "./locales/index.ts";
import { NoticeForm } from "./notice-form.tsx";
import operatorStyles from "./operator.module.css";
import { Activity, Health } from "./overview.tsx";
import { PlayerDialog, Players } from "./players.tsx";
import { Rooms } from "./rooms.tsx";

const QUERY_KEY = ["operator"];
const POLL_INTERVAL_MS = 30_000;

function Dashboard({ adminKey }: { readonly adminKey: string }): JSX.Element {
  const [selectedPlayer, selectPlayer] = useState<Me>();
  const [, run] = useAction(formatOperatorError);
  const {
    value: overview,
    error,
    retry,
  } = useServerQuery({
    key: QUERY_KEY,
    refresh: POLL_INTERVAL_MS,
    fetch: (signal) => fetchOverview(createOperatorClient(adminKey, signal), signal),
  });
  // The responses must not outlive `adminKey`, which is held only while this page is mounted.
  useEffect(() => () => queryClient.removeQueries({ queryKey: QUERY_KEY }), []);
  if (!overview) return <RequestFallback request={{ error, retry }} />;
  const runCommand: DashboardProps["runCommand"] = (command) =>
    run(async () => {
      await command(createOperatorClient(adminKey));
      showToast(t("done"));
    });
  const props = { ...overview, runCommand, selectPlayer };
  return (
    <Screen title={t("title")} class={joinClasses(sectionsStyles.page, operatorStyles.operator)}>
      <h1>{t("title")}</h1>
      <small>{t("asOf", { time: formatDateTime(overview.status.at) })}</small>
      {error !== undefined && <small role="alert">{formatOperatorError(error)}</small>}
      <div class={sectionsStyles.grid}>
        <Activity {...props} />
        <Health {...props} />
        <Rooms {...props} />
        <div class="stack">
          <NoticeForm {...props} />
          <Players {...props} />
        </div>
      </div>
      {selectedPlayer && <PlayerDialog {...props} player={selectedPlayer} onClose={() => selectPlayer(undefined)} />}
    </Screen>
  );
}

/** The admin key is held in memory only, never in storage. */
export function Page(): JSX.Element {
  const [adminKey, setAdminKey] = useState<string>();
  const [busy, run] = useAction(formatOperatorError);
  if (adminKey) return <Dashboard adminKey={adminKey} />;
  // One request validates the key, so that a wrong key counts as one failed attempt.
  const submitKey = (key: string): void =>
    run(
      () =>
        createOperatorClient(key)
          .status()
          .then(() => setAdminKey(key)),
      { isReadOnly: true },
    );
  return (
    <Screen title={t("title")} class="centred">
      <section class={joinClasses("sheet paper stack", sectionsStyles.signIn)}>
        <h1>{t("title")}</h1>
        <TextForm
          secret
          label={t("keyField")}
          input={{ autocomplete: "current-password", autofocus: true }}
          check={(input) => (/^[ -~]+$/.test(input.trim()) ? undefined : t("keyNeeded"))}
          onSubmit={(input) => submitKey(input.trim())}
        >
          <Button submit kind="primary" disabled={busy}>
            {t("open")}
          </Button>
        </TextForm>
        <small>{t("keyHelp")}</small>
      </section>
    </Screen>
  );
}
