import type { JSX } from "preact";
import { getRuleSet, type ScoreSheet } from "../../../../src/engine/canasta/rules/index.ts";
import { at } from "../../../../src/engine/lists.ts";
import { formatNumber } from "../../../kit/i18n/format.ts";
import { getTeamStyle } from "../../../kit/table/team-style.ts";
import { t } from "./locales/index.ts";
import { getSideName, getTeam } from "./names.ts";
import styles from "./score.module.css";
import type { CanastaPosition } from "./types.ts";

const PLOT = { left: 44, right: 312, top: 8, bottom: 104 };
const MAX_TICKS = 10;
/** By team colour, so that the lines differ by more than colour. */
const DASH_PATTERNS = ["none", "7 3", "2 3"];

interface ScoreChartProps {
  readonly position: CanastaPosition;
  /** In ascending order of round. */
  readonly sheets: readonly ScoreSheet[];
}

/** Plots each side's total by round. The surrounding table gives screen readers the same values. */
export function ScoreChart({ position, sheets }: ScoreChartProps): JSX.Element {
  const { view, options } = position;
  const { target, rounds } = getRuleSet(options).match;
  const series = view.sides.map((_, side) => [0, ...sheets.map(({ sides }) => at(sides, side).total)]);
  const reached = Math.max(1, ...series.flat());
  // A target far above the totals would flatten the lines, so it is then omitted.
  const goal = target !== null && target < reached * 4 ? target : undefined;
  const [low, high] = [Math.min(...series.flat()), Math.max(reached, goal ?? 0)];
  const getX = (round: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * round) / Math.max(sheets.length, rounds ?? 2);
  const getY = (total: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (total - low)) / (high - low);
  const every = Math.ceil(sheets.length / MAX_TICKS);
  return (
    <svg class={styles.chart} viewBox="0 0 320 122" role="img" aria-label={t("score.chart")}>
      {[0, goal ?? high].map((total) => (
        <>
          <line
            class={total === goal ? styles.goal : undefined}
            x1={PLOT.left}
            x2={PLOT.right}
            y1={getY(total)}
            y2={getY(total)}
          />
          <text x={PLOT.left - 6} y={getY(total) + 4} text-anchor="end">
            {formatNumber(total)}
          </text>
        </>
      ))}
      {sheets
        .filter(({ round }) => round % every === 0)
        .map(({ round }) => (
          <text key={round} x={getX(round)} y={PLOT.bottom + 15} text-anchor="middle">
            {round}
          </text>
        ))}
      {series.map((totals, side) => (
        <g key={side} style={getTeamStyle(getTeam(view, side))}>
          <title>{getSideName(position, at(view.sides, side).seats)}</title>
          <polyline
            stroke-dasharray={DASH_PATTERNS[getTeam(view, side)]}
            points={totals.map((total, round) => `${getX(round)},${getY(total)}`).join(" ")}
          />
          {totals.map((total, round) => round > 0 && <circle key={round} cx={getX(round)} cy={getY(total)} r="3" />)}
        </g>
      ))}
    </svg>
  );
}
