import type { JSX } from "preact";
import { type BlindOutcome, getMostPlayedHand, getPlayCount } from "../../../../src/engine/blind-run/rules/index.ts";
import { Fan } from "../../../kit/table/fan.tsx";
import { ScoreSheet } from "../../../kit/table/score-sheet.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { Icon } from "../../../kit/ui/icon.tsx";
import { formatMoney, ItemArt } from "../items/index.ts";
import { t as tTable } from "../locales/index.ts";
import {
  formatLabelled,
  getBlindName,
  getCardLabel,
  getHandName,
  getItemTitle,
  getModifiers,
  joinLabels,
} from "../table/names.ts";
import { formatScore } from "../table/numbers.ts";
import { RunCard } from "../table/run-card.tsx";
import { WareFace } from "../table/ware.tsx";
import { Chart, LIGHT, RUN_COLOURS } from "./chart.tsx";
import legendStyles from "./legend.module.css";
import { t } from "./locales/index.ts";
import reportStyles from "./report.module.css";
import type { RunSummary } from "./run-summary.ts";
import statisticsStyles from "./statistics.module.css";

interface RunSummariesProps {
  readonly runSummaries: readonly RunSummary[];
}

function Jokers({ runSummary: { jokers, vouchers } }: { readonly runSummary: RunSummary }): JSX.Element | false {
  return (
    jokers.length + vouchers.length > 0 && (
      <ul class={reportStyles.build} aria-label={t("build")}>
        {jokers.map((joker, index) => {
          const name = joinLabels(
            [{ kind: "joker", id: joker.joker } as const, ...getModifiers(joker)].map(getItemTitle),
          );
          return (
            <li key={index} title={name}>
              <WareFace ware={{ ...joker, kind: "joker" }} />
              <span class="sr-only">{name}</span>
            </li>
          );
        })}
        {vouchers.map((id) => (
          <li key={id} class={reportStyles.voucher} title={getItemTitle({ kind: "voucher", id })}>
            <ItemArt item={{ kind: "voucher", id }} />
            <span class="sr-only">{getItemTitle({ kind: "voucher", id })}</span>
          </li>
        ))}
      </ul>
    )
  );
}

function BestHand({
  runSummary: { tally },
  brief,
}: {
  readonly runSummary: RunSummary;
  readonly brief: boolean;
}): JSX.Element | undefined {
  const { best } = tally;
  return (
    best && (
      <div class={reportStyles.bestHand}>
        {!brief && (
          <div role="img" aria-label={joinLabels(best.cards?.map(getCardLabel) ?? [getHandName(best.hand)])}>
            <Fan>
              {best.cards?.map((card, index) => (
                <RunCard key={index} card={card} />
              ))}
            </Fan>
          </div>
        )}
        <p>
          <small>{brief ? t("best") : formatLabelled(t("best"), getHandName(best.hand))}</small>{" "}
          <b>{formatScore(best.score)}</b>
        </p>
      </div>
    )
  );
}

function describeBlindOutcome(blind: BlindOutcome): string {
  const score = blind.duel
    ? formatScore(blind.score)
    : tTable("outOf", { score: formatScore(blind.score), target: formatScore(blind.targetScore) });
  const name = joinLabels([tTable("anteNumber", { ante: blind.ante }), getBlindName(blind)]);
  return formatLabelled(name, blind.result === "skipped" ? tTable("blinds.status.skipped") : score);
}

function ScoreChart({ runSummaries }: RunSummariesProps): JSX.Element | false {
  return (
    runSummaries.some(({ story }) => story?.length) && (
      <figure class={reportStyles.chart}>
        <figcaption>
          <span>{t("chart")}</span>{" "}
          <span style={{ "--series-colour": LIGHT }} class={joinClasses(legendStyles.legend, legendStyles.legendLine)}>
            {tTable("target")}
          </span>
        </figcaption>
        <Chart runSummaries={runSummaries} />
        {runSummaries.map(({ name, story }, index) => (
          <ol key={index} class="sr-only" aria-label={formatLabelled(t("chart"), name)}>
            {story?.map((blind) => (
              <li key={blind.round}>{describeBlindOutcome(blind)}</li>
            ))}
          </ol>
        ))}
      </figure>
    )
  );
}

export function describeProgress({ reached }: RunSummary): string {
  return joinLabels([tTable("anteNumber", { ante: reached.ante }), getBlindName(reached)]);
}

function StatisticsTable({ runSummaries }: RunSummariesProps): JSX.Element {
  const describeMostPlayedHand = ({ hands }: RunSummary): string => {
    const hand = getMostPlayedHand(hands);
    return hand ? `${getHandName(hand)} ×\u00a0${getPlayCount(hands, hand)}` : "–";
  };
  const rows: [string, (runSummary: RunSummary) => string | number][] = [
    [t("figures.reached"), describeProgress],
    [t("figures.favourite"), describeMostPlayedHand],
    [t("figures.blindsBeaten"), ({ tally }) => tally.blindsBeaten],
    [t("figures.skips"), ({ tally }) => tally.skips],
    [t("figures.handsPlayed"), ({ tally }) => tally.handsPlayed],
    [t("figures.cardsDiscarded"), ({ tally }) => tally.cardsDiscarded],
    [t("figures.moneyEarned"), ({ tally }) => tally.moneyEarned && formatMoney(tally.moneyEarned)],
    [t("figures.purchases"), ({ tally }) => tally.purchases],
  ];
  return (
    <ScoreSheet
      class={statisticsStyles.statistics}
      columns={runSummaries.length > 1 ? runSummaries.map(({ name }) => ({ names: [name] })) : undefined}
      rows={rows
        .filter(([, getValue]) => runSummaries.some(getValue))
        .map(([label, getValue]) => ({
          key: label,
          label,
          cells: runSummaries.map((runSummary) => ({ value: getValue(runSummary) })),
        }))}
    />
  );
}

/** The build, best hand, score chart and statistics of one or two runs. */
export function RunReport({ runSummaries }: RunSummariesProps): JSX.Element {
  return (
    <>
      <div
        class={joinClasses("felt", reportStyles.report, runSummaries.length > 1 && reportStyles.comparison)}
        data-testid="run-report"
      >
        {runSummaries.map((runSummary, index) => (
          <div key={index} class={reportStyles.run} data-testid="run-build">
            {runSummaries.length > 1 && (
              <h3 class={legendStyles.legend} style={{ "--series-colour": RUN_COLOURS[index] }}>
                <span>{runSummary.name}</span> {runSummary.won && <Icon name="crown" />}
              </h3>
            )}
            <Jokers runSummary={runSummary} />
            <BestHand runSummary={runSummary} brief={runSummaries.length > 1} />
          </div>
        ))}
        <ScoreChart runSummaries={runSummaries} />
      </div>
      <StatisticsTable runSummaries={runSummaries} />
    </>
  );
}
