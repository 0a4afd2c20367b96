import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Position } from "../../../kit/game/contract.ts";
import { getGameText } from "../../../kit/game/registry.ts";
import { TableFrame } from "../../../kit/game/table-frame.tsx";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { buildPlayers } from "../../../kit/room/players.ts";
import { lazy } from "../../../kit/routing/lazy.tsx";
import { Button } from "../../../kit/ui/button.tsx";
import { Countdown } from "../../../kit/ui/countdown.tsx";
import { announce } from "../../../kit/ui/notices.tsx";
import { scaleDuration } from "../../../kit/ui/preferences.ts";
import { playSound } from "../../../kit/ui/sound.ts";
import { Chat } from "../chat/chat.tsx";
import { t as tRoom } from "../locales/index.ts";
import { SeatRequests } from "../seat-requests.tsx";
import { buildLiveLog, buildPosition } from "./live-log.ts";
import { t } from "./locales/index.ts";
import { describeStep, TABLE_LOG_LINES } from "./log.ts";
import { type Panel, Panels } from "./panels.tsx";
import { MovePredictor } from "./prediction.ts";
import { Absences, useTableNotices } from "./presence.tsx";
import { type MatchProps, useMoves } from "./use-moves.ts";
import { useTalk } from "./use-talk.ts";
import { useWakeLock } from "./use-wake-lock.ts";
import { findOwnOverdueWait, Waits } from "./waits.tsx";

const MENU_LOG_LINES = 200;

const EndScreen = lazy(async () => (await import("../ending/end-screen.tsx")).EndScreen);

/** Returns whether the player is to act. Announces the turn and plays its sound once the table has caught up. */
function useTurn({ entry, latest: { you, room } }: MatchProps, behind: boolean): boolean {
  const myTurn = entry.takesTurns && you.seat !== null && room.toAct.includes(you.seat);
  const shouldAnnounce = myTurn && (!behind || document.hidden);
  // The turn can pass and return within one burst of bot moves, but `behind` then toggles `due` too.
  useEffect(() => {
    if (!shouldAnnounce) return;
    announce(tCommon("yourTurn"));
    playSound("turn");
  }, [shouldAnnounce]);
  return myTurn;
}

export function Match(props: MatchProps): JSX.Element {
  const { pacer, table, latest, state, entry } = props;
  const { step, past, behind, settled } = pacer.showing.value;
  const { pendingMove, ...moves } = useMoves(props);
  const myTurn = useTurn(props, behind);
  const hasOthers = latest.watchers.length + latest.room.seats.filter((seat) => seat?.kind === "human").length > 1;
  useWakeLock(hasOthers && latest.room.status === "playing");
  const talk = useTalk(props, hasOthers);
  const [predictor] = useState(() => new MovePredictor());
  const [panel, setPanel] = useState<Panel>();
  const [ending, setEnding] = useState<"open" | "closed">();

  useTableNotices(props);

  const logStep = { events: step.snapshot.events, position: buildPosition(step.snapshot) };
  const isCurrentMatch = latest.room.match === step.snapshot.room.match;
  // Presence comes from the latest snapshot, not from the paced one.
  const position: Position =
    isCurrentMatch && !latest.room.outcome
      ? { ...logStep.position, seats: buildPlayers(latest.room.seats, latest.notes) }
      : logStep.position;
  const serverStep = { position, events: logStep.events, resync: step.resync, turn: step.snapshot.you.step };
  const rendered = predictor.render(table, serverStep, pendingMove);
  const isOver = position.outcome !== null;
  useLayoutEffect(() => {
    const announcement = describeStep(table, logStep).join(" ");
    if (announcement) announce(announcement);
    pacer.markRendered(step, step.resync ? 0 : scaleDuration(table.showMs(logStep.events, position)));
  }, [step]);
  useEffect(() => {
    if (isOver && settled) setEnding((previous) => previous ?? "open");
  }, [isOver, settled]);
  useEffect(() => {
    if (!isCurrentMatch) setEnding((previous) => previous && "open");
  }, [isCurrentMatch]);

  const { title } = getGameText(entry);
  const roomLabel = props.session.transport.shared ? latest.room.code : tRoom("localGame");
  const turnPrompt = findOwnOverdueWait(props) ? t("tableWaitsForYou") : myTurn && tCommon("yourTurn");
  const turnClock = state.clocks.find(({ id }) => id === "turn");
  const tools = (
    <>
      {isCurrentMatch && !isOver && <Absences {...props} onOpen={() => setPanel("people")} />}
      {turnClock && !behind && <Countdown timer={turnClock} />}
      {ending && <Button kind="primary" icon="crown" label={tCommon("result")} onClick={() => setEnding("open")} />}
      {!isOver && latest.settings.hints && position.seat !== null && (
        <Button kind="quiet" icon="hint" label={t("hint")} disabled={!moves.askHint} onClick={moves.askHint} />
      )}
      <Button kind="quiet" icon="rules" label={t("rules")} onClick={() => setPanel("rules")} />
      {(hasOthers || latest.chat.length > 0) && <Chat {...props} atSeats={table.showsRemarks} />}
    </>
  );
  return (
    <>
      <TableFrame
        title={turnPrompt ? `● ${turnPrompt} · ${title}` : title}
        heading={title}
        note={position.seat === null ? t("youWatch") : (latest.room.name ?? roomLabel)}
        lead={<Button kind="quiet" icon="menu" label={t("menu")} onClick={() => setPanel("menu")} />}
        tools={tools}
        strips={
          isCurrentMatch &&
          !isOver && (
            <>
              <Waits {...props} />
              <SeatRequests {...props} />
            </>
          )
        }
      >
        <table.Table
          key={position.seat}
          {...rendered.position}
          {...moves}
          {...talk}
          events={rendered.events}
          resync={rendered.resync}
          recent={step.snapshot.recent?.flatMap(({ events }) => events)}
          readOnly={false}
          behind={behind}
          timers={state.clocks}
          log={buildLiveLog(table, entry, past, TABLE_LOG_LINES)}
          hold={pacer.hold}
        />
      </TableFrame>
      <Panels
        {...props}
        panel={panel}
        onChange={setPanel}
        log={() => buildLiveLog(table, entry, past, MENU_LOG_LINES, true)}
      />
      {ending === "open" && (
        <EndScreen
          {...props}
          position={position}
          match={step.snapshot.room.match}
          onClose={() => setEnding("closed")}
        />
      )}
    </>
  );
}
