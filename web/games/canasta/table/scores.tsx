import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { getRuleSet, type ScoreSheet as RoundScores } from "../../../../src/engine/canasta/rules/index.ts";
import { ToolButton } from "../../../kit/table/actions.tsx";
import { type ScoreRow, ScoreSheet } from "../../../kit/table/score-sheet.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Icon } from "../../../kit/ui/icon.tsx";
import { t } from "./locales/index.ts";
import { getScoreColumns, RoundSheet } from "./round-sheet.tsx";
import styles from "./score.module.css";
import { ScoreChart } from "./score-chart.tsx";
import type { CanastaPosition, CanastaTableProps } from "./types.ts";
import { getScoreSheets } from "./use-round-end.ts";

function describeGoal({ options }: CanastaPosition): string {
  const { target, rounds } = getRuleSet(options).match;
  return rounds === null ? t("score.target", { target: target ?? 0 }) : t("score.rounds", { count: rounds });
}

/** The match's totals, their chart, and a row for each round, latest first, that opens its sheet. */
export function Scores(position: CanastaPosition): JSX.Element {
  const sheets = getScoreSheets(position.history).reverse();
  const [opened, setOpened] = useState<RoundScores>();
  const createRoundRow = (sheet: RoundScores): ScoreRow => ({
    key: sheet.round,
    label: (
      <button type="button" class={styles.roundLink} onClick={() => setOpened(sheet)}>
        {t("score.round", { round: sheet.round })}
        <Icon name="next" />
      </button>
    ),
    cells: sheet.sides.map(({ score }) => ({ value: score })),
  });
  const totals = position.view.sides.map(({ total }) => ({ value: total }));
  const chart = <ScoreChart position={position} sheets={sheets.toReversed()} />;
  const rows: ScoreRow[] = [
    { key: "total", kind: "total", label: t("score.total"), cells: totals },
    ...(sheets.length > 0 ? [{ key: "chart", content: chart }] : []),
    ...sheets.map(createRoundRow),
  ];
  return (
    <div class={styles.sheet}>
      <ScoreSheet caption={describeGoal(position)} columns={getScoreColumns(position)} rows={rows} />
      {sheets.length === 0 && <p class="soft">{t("score.noneYet")}</p>}
      {opened && (
        <Dialog title={t("score.round", { round: opened.round })} onClose={() => setOpened(undefined)}>
          <RoundSheet position={{ ...position, seat: null }} sheet={opened} />
        </Dialog>
      )}
    </div>
  );
}

/** Opens a dialog with `Scores` and this round's log. */
export function ScoreButton({
  table,
  round,
}: {
  readonly table: CanastaTableProps;
  readonly round: number;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ToolButton
        wide
        class={styles.scoreButton}
        icon="list"
        caption={t("score.title")}
        detail={t("score.round", { round })}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={`${t("score.title")} · ${t("score.round", { round })}`} onClose={() => setOpen(false)}>
          <Scores {...table} />
          {table.log.length > 0 && (
            <section class={styles.log}>
              <h3>{t("log.title")}</h3>
              <ol>
                {table.log.toReversed().map((line, index) => (
                  <li key={index}>{line}</li>
                ))}
              </ol>
            </section>
          )}
        </Dialog>
      )}
    </>
  );
}
