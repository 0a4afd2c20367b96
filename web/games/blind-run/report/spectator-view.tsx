import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import {
  BLIND_TYPES,
  type BlindRunEvent,
  type DuelResult,
  type Progress,
} from "../../../../src/engine/blind-run/rules/index.ts";
import { range } from "../../../../src/engine/lists.ts";
import { joinClasses } from "../../../kit/ui/classes.ts";
import { t as tTable } from "../locales/index.ts";
import { type SoundName, sounds } from "../sound/index.ts";
import { formatLabelled, getBlindName, joinLabels } from "../table/names.ts";
import type { RunProps } from "../table/table-context.ts";
import { DuelStart, Standings } from "../table/versus.tsx";
import { RUN_COLOURS } from "./chart.tsx";
import { Duels } from "./duels.tsx";
import legendStyles from "./legend.module.css";
import { t } from "./locales/index.ts";
import styles from "./spectator-view.module.css";

const VISIBLE_ANTES = 5;
const LOG_LINES = 3;
const PER_ANTE = BLIND_TYPES.length;
const SOUNDS: Partial<Record<BlindRunEvent["type"], SoundName>> = {
  duelStarted: "boss",
  duelScore: "total",
  lifeLost: "lifeLost",
};

interface LaneProps {
  readonly progress: Progress;
  readonly name: string;
  readonly rounds: readonly number[];
  readonly duels: readonly DuelResult[];
}

/** One run's progress as a row of blinds, with its duel results. */
function Lane({ progress, name, rounds, duels }: LaneProps): JSX.Element {
  const { seat, round: now } = progress;
  const index = joinLabels([tTable("anteNumber", { ante: progress.ante }), getBlindName(progress)]);
  return (
    <div
      class={styles.lane}
      style={{ "--series-colour": RUN_COLOURS[seat] }}
      role="img"
      aria-label={formatLabelled(name, index)}
    >
      <b class={legendStyles.legend}>
        <span>{name}</span>
      </b>
      {rounds.map((round) => {
        const duel = duels.find((each) => each.round === round);
        const mark = duel && (duel.loser === null ? "=" : duel.loser === seat ? "✕" : "★");
        const className = joinClasses(
          round < now && styles.lanePast,
          round === now && styles.laneNow,
          duel?.loser === seat && styles.laneLost,
        );
        return (
          <span key={round} class={className}>
            {mark}
          </span>
        );
      })}
    </div>
  );
}

/** The spectator's view of a versus match: progress, the current duel and earlier duels, but no cards. */
export function SpectatorView(props: RunProps): JSX.Element {
  const { view, seats, timers, log, events, resync } = props;
  useEffect(() => {
    for (const sound of resync ? [] : events.flatMap(({ type }) => SOUNDS[type] ?? [])) sounds.play(sound);
  }, [events]);
  const { duel, runs = [], duels = [] } = view.versus ?? {};
  const furthest = Math.ceil(Math.max(...runs.map(({ round }) => round)) / PER_ANTE);
  const first = Math.max(furthest + 1 - VISIBLE_ANTES, 0) * PER_ANTE + 1;
  const rounds = range(VISIBLE_ANTES * PER_ANTE).map((index) => first + index);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class={styles.spectatorView} aria-label={tTable("versus.title")} tabIndex={0}>
      <h2>{duel ? joinLabels([tTable("versus.duel"), tTable("anteNumber", { ante: duel.ante })]) : t("race")}</h2>
      <DuelStart timers={timers} />
      <Standings {...props} />
      <div class={styles.race}>
        {runs.map((progress) => (
          <Lane
            key={progress.seat}
            progress={progress}
            name={seats[progress.seat]?.name ?? ""}
            rounds={rounds}
            duels={duels}
          />
        ))}
        <div class={styles.lane} aria-hidden="true">
          {range(VISIBLE_ANTES).map((index) => (
            <small key={index}>{tTable("anteNumber", { ante: Math.ceil(first / PER_ANTE) + index })}</small>
          ))}
        </div>
      </div>
      <div class={styles.log}>
        {log.slice(-LOG_LINES).map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <Duels {...props} />
      <small>{t("hidden")}</small>
    </section>
  );
}
