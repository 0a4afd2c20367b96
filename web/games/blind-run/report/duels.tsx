import type { JSX } from "preact";
import { ScoreSheet } from "../../../kit/table/score-sheet.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t as tTable } from "../locales/index.ts";
import { formatScore } from "../table/numbers.ts";
import { type RunPosition, sortOwnFirst } from "../table/table-context.ts";
import { t } from "./locales/index.ts";
import styles from "./statistics.module.css";

/** The totals of all finished duels, latest first, with the viewer's column first. */
export function Duels({ view, seat, seats }: Pick<RunPosition, "view" | "seat" | "seats">): JSX.Element | null {
  const { duels, lastDuel } = view.versus ?? {};
  const results = duels ?? (lastDuel ? [lastDuel] : []);
  if (results.length === 0) return null;
  const order = sortOwnFirst(view, [0, 1]);
  return (
    <ScoreSheet
      class={styles.statistics}
      labelHeader={t("duels")}
      columns={order.map((index) => ({ names: [index === seat ? tTable("versus.you") : (seats[index]?.name ?? "")] }))}
      rows={results.toReversed().map(({ round, ante, totals, loser }) => ({
        key: round,
        label: tTable("anteNumber", { ante }),
        cells: order.map((index) => ({
          value: <b class={joinClasses(index === loser && styles.outscored)}>{formatScore(totals[index] ?? 0)}</b>,
        })),
      }))}
    />
  );
}
