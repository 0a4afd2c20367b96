import type { JSX } from "preact";
import type { BlindOutcome } from "../../../../src/engine/blind-run/rules/index.ts";
import { language } from "../../../kit/i18n/language.ts";
import { formatScore } from "../table/numbers.ts";
import type { RunSummary } from "./run-summary.ts";
import { createLogScale } from "./scale.ts";

// Colours are SVG attributes, because the chart is also rasterized into the share image without any stylesheet.
export const RUN_COLOURS = ["#f0c35a", "#6cc4ff"] as const;
const LOST_COLOUR = "#ff6b5e";
export const LIGHT = "#fbf6e8";
const FAINT = "#b9b4cc";

const [WIDTH, HEIGHT, LEFT, TOP, FLOOR] = [340, 132, 32, 4, 114];
const MIN_COLUMNS = 6;
const MAX_ANTE_LABELS = 13;

function formatTick(value: number): string {
  return value < 1e12
    ? value.toLocaleString(language.value === "cs" ? "en" : language.value, { notation: "compact" })
    : formatScore(value);
}

/** Draws each blind's score as a bar and its target as a line. Two runs are drawn as grouped bars. */
export function Chart({ runSummaries }: { readonly runSummaries: readonly RunSummary[] }): JSX.Element {
  const blinds = runSummaries.flatMap(({ story = [] }) => story);
  const { ticks, getRatio } = createLogScale(blinds.flatMap(({ score, targetScore }) => [score, targetScore]));
  const pitch = (WIDTH - LEFT) / Math.max(MIN_COLUMNS, ...blinds.map(({ round }) => round));
  const barWidth = (pitch * 0.78) / runSummaries.length;
  const getX = ({ round }: BlindOutcome): number => LEFT + (round - 0.89) * pitch;
  const getY = (value: number): number => FLOOR - getRatio(value) * (FLOOR - TOP);
  const byRound = [...new Map(blinds.map((blind) => [blind.round, blind])).values()];
  const smallBlinds = byRound.filter(({ blindType }) => blindType === "small");
  const labelInterval = Math.ceil(smallBlinds.length / MAX_ANTE_LABELS);
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} font-size="10.5" fill={FAINT} aria-hidden="true">
      {ticks.map((tick) => (
        <g key={tick}>
          <path d={`M${LEFT} ${getY(tick)}H${WIDTH}`} stroke={FAINT} stroke-opacity="0.25" stroke-width="0.6" />
          <text x={LEFT - 3} y={Math.max(getY(tick) + 3.5, 9)} text-anchor="end">
            {formatTick(tick)}
          </text>
        </g>
      ))}
      {smallBlinds.map((blind, index) => (
        <g key={blind.round}>
          {index % 2 === 1 && (
            <rect
              x={getX(blind) - 0.11 * pitch}
              y={TOP}
              width={3 * pitch}
              height={HEIGHT - TOP}
              fill={LIGHT}
              opacity="0.06"
            />
          )}
          {index % labelInterval === 0 && (
            <text x={Math.min(getX(blind) + 1.4 * pitch, WIDTH - 6)} y={HEIGHT - 5} text-anchor="middle">
              {blind.ante}
            </text>
          )}
        </g>
      ))}
      {runSummaries.map(({ story = [] }, index) =>
        story.map((blind) => {
          const left = getX(blind) + index * barWidth;
          const lost = blind.result === "failed" || blind.result === "saved";
          if (blind.result === "skipped") {
            return (
              <circle
                key={blind}
                cx={left + barWidth / 2}
                cy={FLOOR - 4}
                r={Math.min(2.4, barWidth / 2)}
                fill={RUN_COLOURS[index]}
              />
            );
          }
          const top = Math.min(getY(blind.score), FLOOR - 1);
          const fill = lost && runSummaries.length === 1 ? LOST_COLOUR : RUN_COLOURS[index];
          return (
            <rect
              key={blind}
              x={left}
              y={top}
              width={barWidth}
              height={FLOOR - top}
              rx="1"
              fill={fill}
              opacity={lost && runSummaries.length > 1 ? 0.55 : 1}
            />
          );
        }),
      )}
      {blinds
        .filter(({ targetScore, result }) => targetScore > 0 && result !== "skipped")
        .map((blind) => (
          <rect
            key={blind}
            x={getX(blind) - 0.08 * pitch}
            y={getY(blind.targetScore) - 1.2}
            width={0.94 * pitch}
            height="2.4"
            fill={LIGHT}
            stroke="#161226"
            stroke-width="0.7"
          />
        ))}
    </svg>
  );
}
