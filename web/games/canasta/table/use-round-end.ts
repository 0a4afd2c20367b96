import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type CanastaEvent,
  type CanastaView,
  closingView,
  type ScoreSheet,
  showMs,
} from "../../../../src/engine/canasta/rules/index.ts";
import { useHold } from "../../../kit/game/use-hold.ts";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { loadStored, saveStored } from "../../../kit/ui/storage.ts";
import type { CanastaTableProps } from "./types.ts";
import { getRoomStorageKey } from "./use-draft.ts";

/** The delay between the last move of a round and its score sheet. */
const SHEET_DELAY_MS = 2400;
const NO_EVENTS: readonly CanastaEvent[] = [];

export function getScoreSheets(events: readonly CanastaEvent[]): ScoreSheet[] {
  return events.flatMap((event) => (event.type === "roundScored" ? [event.sheet] : []));
}

/** Returns the latest sheet until it is marked read, also to a player who was offline when it was scored. */
function useUnreadSheet({
  history,
  events,
  readOnly,
  resync,
  view,
}: CanastaTableProps): [ScoreSheet | undefined, () => void] {
  const latest = getScoreSheets(history).at(-1);
  const scored = latest?.round ?? 0;
  const [read, setRead] = useState(() => Math.min(scored, loadStored<number>(getRoomStorageKey("read")) ?? scored));
  const [passed, setPassed] = useState<readonly CanastaEvent[]>();
  useLayoutEffect(() => {
    if (!readOnly) saveStored(getRoomStorageKey("read"), view.winners ? undefined : read);
  }, [read, readOnly, view.winners]);
  if (readOnly) return [resync || passed === events ? undefined : getScoreSheets(events)[0], () => setPassed(events)];
  return [scored > read ? latest : undefined, () => setRead(scored)];
}

export interface RoundEnd {
  /** The view to show, which is the finished round's while its sheet is unread. `events` led to it. */
  readonly view: CanastaView;
  readonly events: readonly CanastaEvent[];
  readonly unread: ScoreSheet | undefined;
  readonly sheetIsDue: boolean;
  dismiss(): void;
}

/** Splits the step that ends a round into three stages: its last move, the score sheet, and the next deal. */
export function useRoundEnd(props: CanastaTableProps): RoundEnd {
  const { view, events, history, options, resync, hold } = props;
  const [unread, markRead] = useUnreadSheet(props);
  const [due, setDue] = useState<ScoreSheet["round"]>();
  const [dealing, setDealing] = useState(false);
  useHold(hold, unread !== undefined || dealing);

  // Memoised, because a new array replays sounds and animations, and confirming a prediction replaces `view`.
  const shownEvents = useMemo(() => {
    const cut = events.findIndex((event) => event.type === "roundScored") + 1;
    return resync ? NO_EVENTS : unread ? events.slice(0, cut) : events.slice(cut);
  }, [events, resync, unread?.round]);
  const closing = useMemo(() => {
    // The server deals again immediately, so the finished round's view is rebuilt from the `roundScored` event.
    const scored = [...events, ...history]
      .filter((event) => event.type === "roundScored")
      .find(({ sheet }) => sheet.round === unread?.round);
    return scored && !view.winners ? closingView(scored, view.seat, options, view.hands !== undefined) : undefined;
  }, [view, unread?.round]);

  useEffect(() => {
    const timer = setTimeout(() => setDue(unread?.round), unread && !resync ? scaleDuration(SHEET_DELAY_MS) : 0);
    return () => clearTimeout(timer);
  }, [unread?.round, resync]);

  const dismissSheet = (): void => {
    const deal = events.find((event) => event.type === "dealt");
    markRead();
    if (!deal) return;
    setDealing(true);
    setTimeout(() => setDealing(false), scaleDuration(showMs(deal)));
  };
  const isDelayOver = unread !== undefined && due === unread.round;
  // A live match goes straight to the end screen, which links to the last sheet.
  const resultIsDue = isDelayOver && view.winners !== undefined && !props.readOnly && props.lessonMove === undefined;
  const sheetIsDue = isDelayOver && !resultIsDue;
  useEffect(() => {
    if (resultIsDue) dismissSheet();
  }, [resultIsDue]);

  // With a turn timer, the sheet closes by itself, so that the player's next turn does not time out behind it.
  const hasTurnTimer = sheetIsDue && props.timers.length > 0;
  useEffect(() => {
    if (!hasTurnTimer) return;
    const timer = setTimeout(dismissSheet, showMs({ type: "roundScored", sheet: unread }));
    return () => clearTimeout(timer);
  }, [hasTurnTimer, unread?.round]);
  return { view: closing ?? view, events: shownEvents, unread, sheetIsDue, dismiss: dismissSheet };
}
