import type { JSX } from "preact";
import {
  type BlindRunView,
  getLatestDuelResult,
  type Progress,
  parseTimer,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import { SuitSymbol } from "../../../kit/cards/card.tsx";
import { SeatBadge } from "../../../kit/table/seat-badge.tsx";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { type Clock, Countdown } from "../../../kit/ui/countdown.tsx";
import { t } from "../locales/index.ts";
import { ActionBar, ActionButton } from "./action-button.tsx";
import { AnimatedTotal, Gauge } from "./animated-number.tsx";
import { formatDuelTotals, formatLabelled, getBlindName, joinLabels } from "./names.ts";
import { ResultPanel } from "./panels.tsx";
import { getDisplayedSeat, type RunProps, sortOwnFirst, useTable } from "./table-context.ts";
import styles from "./versus.module.css";

type MatchProps = Pick<RunProps, "view" | "seat" | "seats" | "timers">;

/** Above this count, lives are shown as a number. */
const MAX_HEARTS = 5;

function Lives({ left, total }: { readonly left: number; readonly total: number }): JSX.Element {
  return (
    <span class={styles.lives} role="img" aria-label={t("lives", { count: left })}>
      {total > MAX_HEARTS && left}
      {range(total > MAX_HEARTS ? 1 : total).map((life) => (
        <span key={life} class={joinClasses(life >= left && styles.lifeLost)}>
          <SuitSymbol suit="H" />
        </span>
      ))}
    </span>
  );
}

/** Returns both seats' progress. The displayed run's total comes from `view`, which may be an intermediate one. */
function getRunProgress(view: BlindRunView): Progress[] {
  const { versus, playerState, blindState } = view;
  const over = view.phase === "choose-blind" ? undefined : getLatestDuelResult(view);
  const runs = (versus?.runs ?? []).map((progress) => {
    if (over) return { ...progress, total: over.totals[progress.seat] ?? 0, playsLeft: null };
    return playerState && progress.seat === getDisplayedSeat(view) && progress.total !== null
      ? { ...progress, total: blindState.currentBlindScore, playsLeft: playerState.playsLeft }
      : progress;
  });
  return sortOwnFirst(view, runs);
}

/** The latest duel's result, for presets without a cash-out phase. */
export function DuelOutcome(): JSX.Element | undefined {
  const { view } = useTable();
  const duel = getLatestDuelResult(view);
  if (!duel) return undefined;
  const result = duel.loser === null ? "tied" : duel.loser === getDisplayedSeat(view) ? "failed" : "beaten";
  return (
    <p class={styles.duelOutcome}>{formatLabelled(t(`versus.results.${result}`), formatDuelTotals(view, duel))}</p>
  );
}

function describeRunPhase(progress: Progress, over: boolean): string {
  const activity = progress.ready ? t("versus.isReady") : t(`versus.phases.${progress.phase}`);
  return joinLabels([
    !over && (progress.overtime ?? progress.idle) && t("versus.overtime"),
    t("anteNumber", { ante: progress.ante }),
    getBlindName(progress),
    !over && activity,
    progress.skips > 0 && t("versus.skips", { count: progress.skips }),
  ]);
}

/** Each player's lives, clock and progress, or during a duel their totals. */
export function Standings({ view, seat, seats, timers }: MatchProps): JSX.Element {
  const runs = getRunProgress(view);
  const duel = runs.every(({ total }) => total !== null);
  const lead = Math.max(...runs.map(({ total }) => total ?? 0));
  return (
    <ul class={styles.standings} aria-label={t("versus.title")}>
      {runs.map((progress) => {
        const player = seats[progress.seat];
        const isOffline = player?.online === false;
        const total = progress.total ?? 0;
        // The disconnection timer is listed for the whole match, but is relevant only while it runs.
        const own = timers.filter(
          ({ seat, id, running }) => seat === progress.seat && (running || parseTimer(id).kind !== "grace"),
        );
        const clock = own.find(({ running }) => running) ?? (duel ? undefined : own[0]);
        return (
          <li key={progress.seat} class={joinClasses(duel && total > 0 && total === lead && styles.leading)}>
            <div class={styles.seatRow}>
              <SeatBadge
                class={styles.seat}
                seat={progress.seat}
                name={progress.seat === seat ? t("versus.you") : (player?.name ?? "")}
                bot={player?.bot}
                offline={isOffline}
                status={isOffline ? t("versus.offline") : undefined}
              />
              <Lives left={progress.lives} total={view.versus?.startingLives ?? 0} />
            </div>
            {clock && <Countdown timer={clock} />}
            {duel ? (
              <p class={styles.duelTotal} data-testid="duel-total">
                <AnimatedTotal value={total} />{" "}
                <small>{progress.playsLeft !== null && t("versus.playsLeft", { count: progress.playsLeft })}</small>
              </p>
            ) : (
              <small class={styles.progress}>{describeRunPhase(progress, view.over === true)}</small>
            )}
            {duel && <Gauge value={total} max={lead} />}
          </li>
        );
      })}
    </ul>
  );
}

export function DuelStart({ timers }: { readonly timers: readonly Clock[] }): JSX.Element | undefined {
  const timer = timers.find(({ id }) => parseTimer(id)?.kind === "duel-start");
  return (
    timer && (
      <p class={styles.duelStart}>
        <Countdown timer={timer} />
      </p>
    )
  );
}

/** The panel shown from the player's `ready` action until the duel starts. */
export function DuelWait({ seats, timers }: MatchProps): JSX.Element {
  const { rival, versus } = useTable().view;
  const starting = versus?.duel !== undefined;
  const running = rival?.clock === "running";
  return (
    <>
      <ResultPanel
        title={starting ? t("versus.startsIn") : t("versus.waitingFor", { name: seats[rival?.seat ?? 0]?.name ?? "" })}
      >
        <DuelStart timers={timers} />
        <p>{t("versus.duelHelp")}</p>
        {!starting && rival && <p class="soft">{describeRunPhase(rival, false)}</p>}
      </ResultPanel>
      <ActionBar>
        {!starting && (
          <ActionButton focusFallback action={{ type: "unready" }}>
            {t("versus.unready")}
          </ActionButton>
        )}
        {!starting && rival?.clock && (
          <ActionButton action={{ type: "rivalClock", running: !running }}>
            {running ? t("versus.pauseClock") : t("versus.startClock")}
          </ActionButton>
        )}
      </ActionBar>
    </>
  );
}
