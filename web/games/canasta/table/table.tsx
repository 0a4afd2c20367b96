import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { range } from "../../../../src/engine/lists.ts";
import { PhraseTray } from "../../../kit/table/phrase-tray.tsx";
import { PromptBar } from "../../../kit/table/prompt-bar.tsx";
import { SeatRing } from "../../../kit/table/seat-ring.tsx";
import { TableSurface } from "../../../kit/table/table-surface.tsx";
import { useShortcuts } from "../../../kit/table/use-shortcuts.ts";
import { ActionBar } from "./action-bar.tsx";
import { describeEnding } from "./describe.ts";
import { RoundResult, SlipDialog } from "./dialogs.tsx";
import { EventBanner } from "./event-banner.tsx";
import { getNearSeat, getSideIndex } from "./names.ts";
import { OpenHands } from "./open-hands.tsx";
import { describePile, Piles } from "./piles.tsx";
import { PlayerHand } from "./player-hand.tsx";
import { PlayerSeat } from "./player-seat.tsx";
import type { Prompt } from "./prompt.ts";
import { ScoreButton } from "./scores.tsx";
import { runShortcut } from "./shortcuts.ts";
import { OwnSide, Side } from "./side.tsx";
import { SideSummary } from "./side-summary.tsx";
import styles from "./table.module.css";
import type { CanastaTableProps } from "./types.ts";
import { useRecentCards } from "./use-recent-cards.ts";
import { useRoundEnd } from "./use-round-end.ts";
import { useSounds } from "./use-sounds.ts";
import { useTableAnimations } from "./use-table-animations.tsx";
import { useTurn } from "./use-turn.ts";

export function Table(props: CanastaTableProps): JSX.Element {
  const { view, events, unread, sheetIsDue, dismiss } = useRoundEnd(props);
  const table = { ...props, view };
  const turn = useTurn(table, unread !== undefined);
  const { plan, moves } = turn;
  const root = useRef<HTMLDivElement>(null);
  const recordDrop = useTableAnimations(root, events, turn);
  const recent = useRecentCards(view, events, props.resync ? (props.recent ?? events) : undefined);
  const isPlaying = view.seat !== null && !props.readOnly;
  useShortcuts(isPlaying, ({ key }) => runShortcut(key, turn));
  useSounds(events);

  const nearSeat = getNearSeat(view);
  const ours = getSideIndex(view, nearSeat);
  const theirs = range(view.sides.length - 1).map((offset) => (ours + 1 + offset) % view.sides.length);
  const latest = unread ? undefined : props.log.at(-1);
  // The sheet says "you" only if it is known that no timeout or bot made the last move.
  const scored = props.resync || props.playedFor ? { ...props, seat: null } : props;
  const prompt: Prompt = unread ? { text: describeEnding(unread, scored) } : turn.prompt;
  const attributes = {
    "data-testid": "canasta-table",
    "data-sides": view.sides.length,
    "data-playing": isPlaying,
    "data-step": turn.busy || plan.advice.kind === "lay-three" ? "wait" : plan.step,
  };

  return (
    <TableSurface ref={root} class={styles.table} attributes={attributes}>
      <SeatRing
        class={styles.ring}
        seatCount={props.options.players}
        nearSeat={nearSeat}
        renderSeat={(seat) => <PlayerSeat table={table} seat={seat} />}
      />
      <div class={styles.theirs} data-zone="theirs">
        {theirs.map((side) => (
          <SideSummary key={side} position={table} side={side} />
        ))}
        <p class={styles.note}>{theirs.length > 1 ? describePile(plan) : latest}</p>
      </div>
      <div class={styles.far} data-zone="far">
        {theirs.map((side) => (
          <Side key={side} position={table} side={side} recent={recent} />
        ))}
      </div>
      <Piles plan={plan} lastDiscard={turn.prediction.lastDiscard} moves={isPlaying ? moves : undefined} />
      <div class={styles.ours} data-zone="ours">
        <SideSummary position={table} side={ours} plan={isPlaying ? plan : undefined} />
        {theirs.length === 1 && <p class={styles.note}>{describePile(plan)}</p>}
      </div>
      <div class={styles.near} data-zone="near">
        {isPlaying ? (
          <OwnSide position={table} side={ours} recent={recent} plan={plan} moves={moves} />
        ) : (
          <Side position={table} side={ours} recent={recent} />
        )}
      </div>
      {view.hands && <OpenHands position={table} hands={view.hands} />}
      {!view.hands && view.seat !== null && (
        <PlayerHand turn={turn} seat={view.seat} isPlaying={isPlaying} onRelease={recordDrop} />
      )}
      <div class={styles.dock}>
        <div class={styles.nearSeat} data-edge="near">
          <PlayerSeat table={table} seat={nearSeat} />
        </div>
        <PromptBar class={styles.prompt} active={plan.step !== "wait"} problem={prompt.problem} latest={latest}>
          {prompt.text}
        </PromptBar>
        {isPlaying && <ActionBar turn={turn} />}
      </div>
      <ScoreButton table={props} round={view.round} />
      {props.talk && <PhraseTray class={styles.talk} talk={props.talk} />}
      <EventBanner position={table} events={events} />
      {turn.confirmation && (
        <SlipDialog confirmation={turn.confirmation} view={view} onClose={turn.dismissConfirmation} />
      )}
      {unread && sheetIsDue && <RoundResult position={scored} sheet={unread} onClose={dismiss} />}
    </TableSurface>
  );
}
