import type { JSX } from "preact";
import { compareRuns } from "../../../../src/engine/blind-run/rules/index.ts";
import { useAsync } from "../../../kit/data/use-async.ts";
import { t as tTable } from "../locales/index.ts";
import { describeEndCause } from "../table/ending.tsx";
import { joinLabels } from "../table/names.ts";
import type { RunEnding } from "../table/table-context.ts";
import { Duels } from "./duels.tsx";
import { fetchEarlierRun } from "./earlier-run.ts";
import { t } from "./locales/index.ts";
import styles from "./report.module.css";
import { RunReport } from "./run-report.tsx";
import { buildRunSummaries, describeSetup, type RunSummary } from "./run-summary.ts";

function describeMatchEnd({ view, seats }: RunEnding): string | undefined {
  const { reason, winners = [] } = view.ending ?? {};
  if (reason === "draw") return t("draw");
  if (reason === "ante-limit") return describeEndCause(view);
  if (reason !== "lives" && reason !== "furthest" && reason !== "disconnected" && reason !== "overtime")
    return undefined;
  return t(`defeats.${reason}`, { name: seats.find((_, seat) => !winners.includes(seat))?.name ?? "" });
}

function describeComparison(own: RunSummary, earlier: RunSummary): string {
  const lead = compareRuns(own, earlier);
  return lead === 0 ? t("level") : t("better", { name: (lead > 0 ? own : earlier).name });
}

/** The end screen's body. A run on a repeated deal is compared with the original run. */
export function EndSummary(ending: RunEnding): JSX.Element {
  const { view, options, live } = ending;
  const { value: earlier } = useAsync(async () => {
    if (!live || view.versus) return undefined;
    return fetchEarlierRun(await live.record(), live);
  });
  const cause = view.versus ? describeMatchEnd(ending) : describeEndCause(view);
  const runSummaries = buildRunSummaries(ending);
  const seed = view.run?.seed;
  return (
    <div class={styles.summary}>
      <p>
        {earlier && runSummaries[0] && <b>{describeComparison(runSummaries[0], earlier)}</b>} {cause}{" "}
        <small>{joinLabels([describeSetup(options), seed && tTable("seed", { seed })])}</small>
      </p>
      <RunReport runSummaries={earlier ? [...runSummaries, earlier] : runSummaries} />
      <Duels {...ending} />
    </div>
  );
}
