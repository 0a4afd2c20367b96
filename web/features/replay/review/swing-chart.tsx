import type { JSX } from "preact";
import type { EvaluatedMove, Mistake } from "../../../../src/records/review.ts";
import { formatPercent } from "../../../kit/i18n/format.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t } from "./locales/index.ts";
import styles from "./review.module.css";

interface SwingChartProps {
  readonly evaluations: readonly EvaluatedMove[];
  /** The match's move count. */
  readonly length: number;
  /** The final value of the line once the review is done: 1 for a win, 0 for a loss. */
  readonly result: number | undefined;
  readonly mistakes: readonly Mistake[];
  readonly onPick: (move: number) => void;
}

/** Plots the win probability by move. A tap calls `onPick`; the keyboard equivalent is the replay's slider. */
export function SwingChart({ evaluations, length, result, mistakes, onPick }: SwingChartProps): JSX.Element {
  const points = [...evaluations, ...(result === undefined ? [] : [{ move: length + 1, chance: result }])];
  const getX = (move: number): number => (100 * (move - 1)) / length;
  const line = points.map(({ move, chance }) => `${getX(move)},${100 * (1 - chance)}`).join(" ");
  const [from, to] = [getX(points[0]?.move ?? 1), getX(points.at(-1)?.move ?? 1)];
  const chances = evaluations.map(({ chance }) => chance);
  const summary = t("chartSummary", {
    first: formatPercent(chances[0] ?? 0),
    highest: formatPercent(Math.max(0, ...chances)),
    lowest: formatPercent(Math.min(1, ...chances)),
  });
  const handlePick = (event: PointerEvent & { readonly currentTarget: Element }): void => {
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onPick(Math.round(((event.clientX - left) / width) * length));
  };
  return (
    <figure class={styles.chart}>
      <figcaption>{t("chance")}</figcaption>
      <div class={styles.chartAxis} aria-hidden="true">
        {[1, 0.5, 0].map((share) => (
          <small key={share}>{formatPercent(share)}</small>
        ))}
      </div>
      <div class={joinClasses("felt", styles.chartPlot)} role="img" aria-label={summary} onPointerUp={handlePick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class={styles.chartMidline} d="M0 50H100" />
          <polygon points={`${from},100 ${line} ${to},100`} />
          <polyline points={line} />
        </svg>
        {mistakes.map(({ move, chance }, index) => (
          <b key={move} class={styles.mistakeRank} style={{ left: `${getX(move)}%`, bottom: `${100 * chance}%` }}>
            {index + 1}
          </b>
        ))}
      </div>
    </figure>
  );
}
