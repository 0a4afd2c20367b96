import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../i18n/format.ts";
import styles from "./charts.module.css";
import { t } from "./locales/index.ts";

// Each chart is a list with its values as text, so it needs no separate accessible description.

export interface Tile {
  readonly label: string;
  readonly value: string | number | null;
  /** The id of the match in the history that set this record. */
  readonly setIn?: string | null;
}

export function Tiles({ tiles }: { readonly tiles: readonly Tile[] }): JSX.Element {
  return (
    <dl class={styles.tiles}>
      {tiles.map(({ label, value, setIn }) => {
        const text = typeof value === "number" ? formatNumber(value) : (value ?? "–");
        return (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{setIn ? <a href={`/me/replay/${setIn}`}>{text}</a> : text}</dd>
          </div>
        );
      })}
    </dl>
  );
}

export function Chart({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={styles.chart}>
      <h3>{title}</h3>
      {children}
    </div>
  );
}

export interface Bar {
  readonly label: string;
  readonly played: number;
  readonly won?: number;
  readonly picture?: ComponentChildren;
  readonly note?: string;
}

function Fill({ played, won = played, max: most }: Bar & { readonly max: number }): JSX.Element {
  return <span class={styles.chartFill} style={{ "--size": played / most, "--won": won / (played || 1) }} />;
}

const getMaxPlayed = (bars: readonly Bar[]): number => Math.max(1, ...bars.map(({ played }) => played));

/** Horizontal bars of length `played`, with the `won` fraction filled. Renders nothing if `bars` is empty. */
export function Bars({ title, bars }: { readonly title: string; readonly bars: readonly Bar[] }): JSX.Element | null {
  if (bars.length === 0) return null;
  return (
    <Chart title={title}>
      <ul class={styles.bars}>
        {bars.map((bar, index) => (
          <li key={index}>
            {bar.picture}
            <div>
              <span>{bar.label}</span>
              <small>
                {[bar.note, t("wonOf", { won: bar.won ?? 0, played: bar.played })].filter(Boolean).join(" · ")}
              </small>
              <Fill {...bar} max={getMaxPlayed(bars)} />
            </div>
          </li>
        ))}
      </ul>
    </Chart>
  );
}

export function Columns({ title, bars }: { readonly title: string; readonly bars: readonly Bar[] }): JSX.Element {
  return (
    <Chart title={title}>
      <ol class={styles.columns}>
        {bars.map((bar) => (
          <li key={bar.label}>
            <small>{bar.label}</small>
            <span class="sr-only">
              {bar.won === undefined
                ? t("games", { count: bar.played })
                : t("wonOf", { won: bar.won, played: bar.played })}
            </span>
            <Fill {...bar} max={getMaxPlayed(bars)} />
            <small aria-hidden="true">{bar.played > 0 && formatNumber(bar.played)}</small>
          </li>
        ))}
      </ol>
    </Chart>
  );
}
