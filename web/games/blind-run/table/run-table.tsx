import "../tokens.css";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type BlindRunAction, hasEconomy, isAwaitingDuel } from "../../../../src/engine/blind-run/rules/index.ts";
import { useHold } from "../../../kit/game/use-hold.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { useAmbience } from "../animation/ambience.ts";
import type { Animator } from "../animation/animator.ts";
import { Intro } from "../animation/intro.tsx";
import { Overlay } from "../animation/overlay.tsx";
import { tiltPiece } from "../animation/tilt.ts";
import { usePieceAnimations } from "../animation/use-piece-animations.tsx";
import { recordDiscoveries } from "../collection/discoveries.ts";
import { saveSeed } from "../lobby/seed.ts";
import { BlindSelection } from "./blinds.tsx";
import { Counters, Goal } from "./board.tsx";
import { CashOutSheet } from "./cash-out.tsx";
import { Ending } from "./ending.tsx";
import { Inventory } from "./inventory.tsx";
import { EventFeed, Hint } from "./notes.tsx";
import { Round } from "./round.tsx";
import styles from "./run-table.module.css";
import { Pack, Shop } from "./shop.tsx";
import { type InfoTab, NO_EVENTS, type RunProps, TableContext, useTable } from "./table-context.ts";
import { useLastHand } from "./use-last-hand.ts";
import { type Playback, useScoringPlayback } from "./use-scoring-playback.ts";
import { useSelection } from "./use-selection.ts";
import { useSender } from "./use-sender.ts";
import { DuelWait, Standings } from "./versus.tsx";

const RunInfo = lazy(async () => (await import("./run-info.tsx")).RunInfo);
const SpectatorView = lazy(async () => (await import("../report/spectator-view.tsx")).SpectatorView);

function Phase({ playback, ...props }: RunProps & { readonly playback: Playback }): JSX.Element | undefined {
  const { view, run } = useTable();
  switch (view.phase) {
    case "choose-blind":
      return isAwaitingDuel(view) ? <DuelWait {...props} /> : <BlindSelection />;
    case "playing":
      return <Round playback={playback} />;
    case "cash-out":
      return run.cashOut && <CashOutSheet cashOut={run.cashOut} />;
    case "shop":
      return run.shop && <Shop shop={run.shop} />;
    case "pack":
      return run.pack && <Pack pack={run.pack} />;
    case "won":
    case "lost":
      return <Ending />;
  }
}

/** Moves the focus to the `data-start` element when a render removes the focused element. */
function useRetainedFocus(): (element: HTMLElement | null) => void {
  const root = useRef<HTMLElement | null>(null);
  const hadFocus = root.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (!hadFocus || document.activeElement !== document.body) return;
    (root.current?.querySelector<HTMLElement>("[data-start=true]") ?? root.current)?.focus({ preventScroll: true });
  });
  return (element) => {
    root.current = element ?? root.current;
  };
}

/** Renders one run: the layout shared by all phases, and the current phase. */
export function RunTable(props: RunProps): JSX.Element {
  const { events, resync } = props;
  const { pendingAction, waiting, send } = useSender(props.send);
  const animator = useRef<Animator | undefined>(undefined);
  const playback = useScoringPlayback(props.view, events, resync, pendingAction, animator);
  const { view, playedHand, scoring } = playback;
  const isScoring = scoring !== undefined;
  const canAct = props.seat !== null && !props.readOnly && !view.over;
  // In versus the queued steps are the opponent's, and must not block the player's actions.
  const busy = waiting || isScoring || (props.behind && !view.versus);
  const hint = props.hint;
  const selection = useSelection(view, hint);
  const lastHand = useLastHand(props.view.run, events);
  const [info, setInfo] = useState<InfoTab>();
  const ref = useRetainedFocus();
  useHold(props.hold, isScoring);
  usePieceAnimations(animator, view, events, isScoring ? "scoring" : playedHand && "pending", resync);
  useAmbience(view);
  useEffect(() => {
    if (props.seat === null || props.readOnly) return;
    recordDiscoveries(props.view);
    saveSeed(props.view.run?.seed);
  }, [props.view]);

  /** Any click finishes all animations, so that none delays the player. */
  function skipAnimations(): void {
    animator.current?.finishAll();
    if (isScoring) playback.skip();
  }

  async function sendAction(action: BlindRunAction): Promise<boolean> {
    if (!canAct || busy) return false;
    const done = await send(view, action);
    if (done && (action.type === "use" || action.type === "pick") && action.cards?.length) selection.clear();
    return done;
  }

  const { run, playerState: player } = view;
  if (!run || !player) return <SpectatorView {...props} />;
  const toggleCard = canAct ? selection.toggleCard : (): void => {};
  return (
    <TableContext.Provider
      value={{
        view,
        run,
        player,
        lastHand: isScoring ? run.lastHand : lastHand,
        canAct,
        busy,
        hint,
        selectedIds: selection.selectedIds,
        toggleCard,
        sendAction,
        openInfo: setInfo,
      }}
    >
      <div
        ref={ref}
        class={styles.table}
        data-testid="run-table"
        data-versus={view.versus && true}
        data-duel={view.blindState.duel}
        data-phase={view.phase}
        data-pending={pendingAction?.type}
        style={{ "--duration-factor": scaleDuration(1) }}
        tabIndex={-1}
        onClickCapture={skipAnimations}
        onPointerMove={tiltPiece}
      >
        <div class={styles.side}>
          <div class={styles.board} data-testid="board">
            {view.versus && <Standings {...props} view={view} seat={props.readOnly ? null : props.seat} />}
            <Counters />
          </div>
          <Goal />
        </div>
        {hasEconomy(run) && <Inventory isScoring={isScoring} />}
        <Intro events={resync ? NO_EVENTS : events} pendingAction={pendingAction} />
        <Phase {...props} playback={playback} />
        <Hint />
        <EventFeed events={isScoring || resync ? NO_EVENTS : events} position={props} />
        <Overlay animator={animator} />
        {info && <RunInfo page={info} />}
      </div>
    </TableContext.Provider>
  );
}
