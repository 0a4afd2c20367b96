import type { JSX } from "preact";
import type { PlayingCard } from "../../../../src/engine/blind-run/rules/index.ts";
import { getRank, getSuit } from "../../../../src/engine/cards/faces.ts";
import { range } from "../../../../src/engine/lists.ts";
import { RANK_STROKES, SUIT_SHAPES } from "../../../kit/cards/shapes.ts";
import { ItemArt } from "../items/index.ts";
import { t as tTable } from "../locales/index.ts";
import { getSoloHeadline } from "../table/ending.tsx";
import { formatLabelled, getHandName } from "../table/names.ts";
import { formatScore } from "../table/numbers.ts";
import type { RunPosition } from "../table/table-context.ts";
import { Chart, LIGHT, RUN_COLOURS } from "./chart.tsx";
import { t } from "./locales/index.ts";
import { buildRunSummaries, describeSetup, type RunSummary } from "./run-summary.ts";

export const POSTER_SIZE = { width: 1200, height: 630 };

const SERIF = "Palatino, Georgia, 'Liberation Serif', serif";
const GOLD = "#f3d892";
const RAYS = 20;
const COLUMN = 520;

export function getPosterTitle(position: RunPosition): string {
  if (!position.view.versus) return getSoloHeadline(position.view);
  const winner = buildRunSummaries({ ...position, seat: null }).find(({ won }) => won);
  return winner ? t("winner", { name: winner.name }) : tTable("ending.matchDrawn");
}

/** Estimates the font size at which `text` fits `width`, counting a Han character as two letters. */
function fitFontSize(text: string, width: number, maxSize: number): number {
  const ems = 0.56 * (text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0));
  return Math.min(maxSize, width / ems);
}

function PlainCard({ card, enhancement }: PlayingCard): JSX.Element {
  const colour = "HD".includes(getSuit(card)) ? "#c4202b" : "#1b1b22";
  return (
    <>
      <rect
        width="60"
        height="84"
        rx="6"
        fill={enhancement === "stone" ? "#a09c90" : LIGHT}
        stroke="#161226"
        stroke-width="1.5"
      />
      {enhancement !== "stone" && (
        <>
          <path
            transform="translate(11 11)"
            d={RANK_STROKES[getRank(card)]}
            fill="none"
            stroke={colour}
            stroke-width="4.4"
            stroke-linecap="round"
            stroke-linejoin="round"
          />
          <path transform="translate(22 60) scale(1.4)" d={SUIT_SHAPES[getSuit(card)]} fill={colour} />
        </>
      )}
    </>
  );
}

function JokerRow({
  runSummary: { jokers },
  height,
}: {
  readonly runSummary: RunSummary;
  readonly height: number;
}): JSX.Element {
  const width = height / 1.4;
  const pitch = Math.min(width * 1.07, (COLUMN - width) / Math.max(jokers.length - 1, 1));
  return (
    <>
      {jokers.map(({ joker, edition }, index) => (
        <svg key={index} x={index * pitch} width={width} height={height} aria-hidden="true">
          <ItemArt item={{ kind: "joker", id: joker }} edition={edition} />
        </svg>
      ))}
    </>
  );
}

function SoloResult({ runSummary }: { readonly runSummary: RunSummary }): JSX.Element {
  const { best } = runSummary.tally;
  const score = formatScore(best?.score ?? 0);
  return (
    <>
      <JokerRow runSummary={runSummary} height={140} />
      {best && (
        <g transform={`translate(0 ${runSummary.jokers.length > 0 ? 200 : 90})`}>
          <text font-size="26">{formatLabelled(t("best"), getHandName(best.hand))}</text>
          {best.cards?.map((card, index) => (
            <g key={index} transform={`translate(${index * 46} 22)`}>
              <PlainCard {...card} />
            </g>
          ))}
          <text
            x={(best.cards?.length ?? 0) * 46 + 34}
            y="86"
            font-family={SERIF}
            font-size={fitFontSize(score, 260, 68)}
            font-weight="700"
            fill={GOLD}
          >
            {score}
          </text>
        </g>
      )}
    </>
  );
}

function VersusResult({ runSummary, index }: { readonly runSummary: RunSummary; readonly index: number }): JSX.Element {
  const line = formatLabelled(runSummary.name, `${t("best")} ${formatScore(runSummary.tally.best?.score ?? 0)}`);
  return (
    <g transform={`translate(0 ${index * 175})`}>
      <text y="16" font-size={fitFontSize(line, COLUMN, 28)} font-weight="700" fill={RUN_COLOURS[index]}>
        {line}
      </text>
      <g transform="translate(0 32)">
        <JokerRow runSummary={runSummary} height={112} />
      </g>
    </g>
  );
}

/** The share image of a finished match, in the aspect ratio of link previews. */
export function Poster(position: RunPosition): JSX.Element {
  const runSummaries = buildRunSummaries({ ...position, seat: null });
  const title = getPosterTitle(position);
  const { width, height } = POSTER_SIZE;
  return (
    <svg {...POSTER_SIZE} font-family="Helvetica, Arial, sans-serif" fill={LIGHT} aria-hidden="true">
      <radialGradient id="glow">
        <stop stop-color={runSummaries.some(({ won }) => won) ? "#8a2334" : "#2f4294"} />
        <stop offset="1" stop-color="#161226" />
      </radialGradient>
      <rect x="-300" y="-400" width={width + 600} height={height + 700} fill="url(#glow)" />
      {range(RAYS).map((ray) => (
        <path
          key={ray}
          transform={`translate(600 280) rotate(${(360 * ray) / RAYS})`}
          d="M0 0 900-70V70Z"
          opacity="0.04"
        />
      ))}
      <rect
        x="18"
        y="18"
        width={width - 36}
        height={height - 36}
        rx="22"
        fill="none"
        stroke={GOLD}
        stroke-width="7"
        stroke-dasharray="0 20"
        stroke-linecap="round"
      />
      <g text-anchor="middle">
        <text
          x="600"
          y="122"
          font-family={SERIF}
          font-size={fitFontSize(title, 1060, 76)}
          font-weight="700"
          fill={GOLD}
        >
          {title}
        </text>
        <text x="600" y="170" font-size="28">
          {describeSetup(position.options)}
        </text>
        <text x="600" y="584" font-size="24" fill={GOLD}>
          {`${t("game")} · ${location.host}`}
        </text>
      </g>
      <g transform="translate(64 216)">
        {runSummaries.map((runSummary, index) =>
          runSummaries.length > 1 ? (
            <VersusResult key={index} runSummary={runSummary} index={index} />
          ) : (
            <SoloResult key={index} runSummary={runSummary} />
          ),
        )}
      </g>
      <rect x="612" y="216" width="528" height="308" rx="16" fill="#120f1e" opacity="0.75" />
      <text x="636" y="262" font-size="24">
        {t("chart")}
      </text>
      <svg x="624" y="284" width="500" height="226" aria-hidden="true">
        <Chart runSummaries={runSummaries} />
      </svg>
    </svg>
  );
}
