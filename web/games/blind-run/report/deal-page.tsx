import type { JSX } from "preact";
import type { MatchAddress } from "../../../../src/protocol/server-frames.ts";
import { useServerQuery } from "../../../kit/data/queries.ts";
import { isRefusal } from "../../../kit/network/errors.ts";
import { RequestFallback } from "../../../kit/page/failure.tsx";
import { MessageScreen, Screen } from "../../../kit/page/screen.tsx";
import { serverTransport } from "../../../kit/room/transport.ts";
import type { PageProps } from "../../../kit/routing/routes.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { useBackground } from "../animation/ambience.ts";
import { t as tTable } from "../locales/index.ts";
import { useNewRun } from "../setup/start.ts";
import { fetchEarlierRun } from "./earlier-run.ts";
import { t } from "./locales/index.ts";
import styles from "./report.module.css";
import { describeProgress, RunReport } from "./run-report.tsx";
import { describeSetup, getRecordedRun, type RecordedRun, type RunSummary } from "./run-summary.ts";

/** Removes jokers and vouchers, which would reveal the shops to someone who has not played the deal. */
function omitBuild(runSummary: RunSummary): RunSummary {
  return { ...runSummary, jokers: [], vouchers: [] };
}

async function fetchDeal(
  { room, match }: MatchAddress,
  signal: AbortSignal,
): Promise<{ run?: RecordedRun; earlier?: RunSummary }> {
  if (!Number.isSafeInteger(match) || match < 1) return {};
  const record = await serverTransport.fetchRecord(room, match, signal);
  // The run that this one repeated may have expired; the deal is still playable without it.
  const earlier = await fetchEarlierRun(record, serverTransport).catch(() => undefined);
  return { run: getRecordedRun(record), earlier };
}

/** The page of a shared deal: the original run's summary, and a button that starts the same deal. */
export function Page({ params }: PageProps): JSX.Element {
  const deal = { room: params.code ?? "", match: Number(params.match) };
  const [isStarting, start] = useNewRun();
  const request = useServerQuery({
    key: ["blind-run-deal", deal],
    refresh: "never",
    fetch: (signal) => fetchDeal(deal, signal),
  });
  const { value, error } = request;
  useBackground("big");
  if (isRefusal(error, "no-such-room")) return <MessageScreen text={t("dealGone")} />;
  if (!value) return <RequestFallback request={request} />;
  const { run, earlier } = value;
  if (!run?.view.run) return <MessageScreen text={t("notADeal")} />;
  const { runSummary } = run;
  return (
    <Screen title={t("sameDeal")} class="centred">
      <div class={joinClasses("sheet paper", styles.summary, styles.dealSummary)}>
        <h1>{t("beatThis", { name: runSummary.name })}</h1>
        <p>
          {runSummary.won ? tTable("ending.runWon") : describeProgress(runSummary)}{" "}
          <small>{describeSetup(run.view.run)}</small>
        </p>
        <Button autofocus kind="primary" icon="play" disabled={isStarting} onClick={() => start({ deal })}>
          {t("playDeal")}
        </Button>
        <p class="soft">{t("dealHelp")}</p>
        <RunReport runSummaries={(earlier ? [runSummary, earlier] : [runSummary]).map(omitBuild)} />
      </div>
    </Screen>
  );
}
