import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type BlindRunAction,
  type BlindRunEvent,
  type BlindRunOptions,
  type BlindRunView,
  predict,
} from "../../../../src/engine/blind-run/rules/index.ts";
import type { GameTable } from "../../../kit/game/contract.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { t } from "../locales/index.ts";
import { describeEvent, describeRefusal } from "./describe.ts";
import { getSoloHeadline } from "./ending.tsx";
import styles from "./run-table.module.css";
import { RunTable } from "./run-table.tsx";
import { getDisplayedSeat, NO_EVENTS, type RunPosition, type RunProps } from "./table-context.ts";

const STEP_MS = 700;
const DUEL_HAND_MS = 1400;

/** With all hands open, a versus replay has both runs and shows one at a time. `props.events` belong to `props.view`. */
function Table(props: RunProps): JSX.Element {
  const [showsRival, setShowsRival] = useState(false);
  const { rivalView } = props.view;
  if (!rivalView) return <RunTable key={getDisplayedSeat(props.view)} {...props} />;
  const [view, other] = showsRival ? [rivalView, props.view] : [props.view, rivalView];
  return (
    <>
      <RunTable key={getDisplayedSeat(view)} {...props} view={view} events={showsRival ? NO_EVENTS : props.events} />
      <Button small class={styles.switchRun} icon="eye" onClick={() => setShowsRival(!showsRival)}>
        {t("versus.showTable", { name: props.seats[getDisplayedSeat(other)]?.name ?? "" })}
      </Button>
    </>
  );
}

/** Scoring holds the pacer itself. Of an opponent's steps, only a hand in a duel gets a pause. */
function getDisplayDuration(events: readonly BlindRunEvent[], { view, seat }: RunPosition): number {
  if (events.some((event) => event.type === "duelScore" && event.seat !== seat)) return DUEL_HAND_MS;
  return events.length === 0 || (view.versus && seat !== null) ? 0 : STEP_MS;
}

export const table: GameTable<BlindRunOptions, BlindRunAction, BlindRunView, BlindRunEvent> = {
  Table,
  showMs: getDisplayDuration,
  describe: describeEvent,
  predict: (action, { view }) => predict(view, action),
  headline: ({ view }) => (view.versus ? undefined : getSoloHeadline(view)),
  Summary: lazy(async () => (await import("../report/end-summary.tsx")).EndSummary),
  EndActions: lazy(async () => (await import("../report/end-actions.tsx")).EndActions),
  refusalText: describeRefusal,
};
