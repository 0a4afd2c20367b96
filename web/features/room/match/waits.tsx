import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LIMITS } from "../../../../src/protocol/limits.ts";
import type { WaitInfo } from "../../../../src/protocol/server-frames.ts";
import { buildPlayers } from "../../../kit/room/players.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Countdown } from "../../../kit/ui/countdown.tsx";
import { showToast } from "../../../kit/ui/notices.tsx";
import { playSound } from "../../../kit/ui/sound.ts";
import type { RoomProps } from "../room-props.ts";
import { Strip } from "../strip.tsx";
import { t } from "./locales/index.ts";

/** Rerenders at the earliest future timestamp in `times`. */
function useRedrawAt(times: readonly number[]): void {
  const [, setDrawnAt] = useState(0);
  const next = Math.min(...times.filter((time) => time > Date.now()));
  useEffect(() => {
    if (next === Infinity) return;
    const timer = setInterval(() => setDrawnAt(Date.now()), Math.max(next - Date.now(), 100));
    return () => clearInterval(timer);
  }, [next]);
}

function TimeLeft({ wait, at }: { readonly wait: WaitInfo; readonly at: number }): JSX.Element | null {
  if (wait.movesOnInMs === undefined) return null;
  return <Countdown timer={{ id: "wait", seat: wait.seat, remainingMs: wait.movesOnInMs, running: true, at }} />;
}

/** Alerts by sound, vibration and, over an open dialog, a toast, since the player may not be looking at the table. */
function OverdueWarning({ entry, state, wait }: RoomProps & { readonly wait: WaitInfo }): JSX.Element {
  const consequence = wait.movesOnInMs === undefined ? "" : t(`moveOrElse.${entry.leaving}`);
  useEffect(() => {
    if (document.querySelector("dialog[open]")) showToast(t("tableWaitsForYou"), "problem");
    playSound("nudge");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  }, []);
  return (
    <Strip loud icon="bell" text={`${t("tableWaitsForYou")} ${consequence}`}>
      <TimeLeft wait={wait} at={state.receivedAt} />
    </Strip>
  );
}

/** Returns the player's own wait if they were nudged, or if it times out within `nudgeGraceMs`. */
export function findOwnOverdueWait({ state, latest: { room, you } }: RoomProps): WaitInfo | undefined {
  return room.waits?.find(
    (wait) => wait.seat === you.seat && (wait.nudged || getWarningTime(wait, state.receivedAt) <= Date.now()),
  );
}

function getWarningTime({ movesOnInMs = Infinity }: WaitInfo, receivedAt: number): number {
  return receivedAt + movesOnInMs - LIMITS.nudgeGraceMs;
}

/** Shows the overdue waits, with a nudge button for the others and a warning for the slow player. */
export function Waits(props: RoomProps): JSX.Element {
  const { session, state, latest } = props;
  const { room, you } = latest;
  const { waits = [] } = room;
  const getNudgeTime = ({ waitedMs }: WaitInfo): number => state.receivedAt + LIMITS.nudgeAfterMs - waitedMs;
  useRedrawAt(waits.flatMap((wait) => [getNudgeTime(wait), getWarningTime(wait, state.receivedAt)]));
  if (room.seats[you.seat ?? -1]?.standIn) {
    return (
      <Strip loud icon="bot" text={t("botPlaysForYou")}>
        <Button small kind="primary" onClick={() => session.command({ type: "resume" })}>
          {t("imBack")}
        </Button>
      </Strip>
    );
  }
  const ownWait = findOwnOverdueWait(props);
  // In simultaneous play, a player who is also to act is not waiting.
  const isWaiting = you.seat !== null && !room.toAct.includes(you.seat);
  const overdueWaits = waits.filter(
    (wait) => wait.seat !== you.seat && (wait.nudged || (isWaiting && getNudgeTime(wait) <= Date.now())),
  );
  const players = buildPlayers(room.seats);
  return (
    <>
      {ownWait && <OverdueWarning {...props} wait={ownWait} />}
      {overdueWaits.map((wait) => {
        const name = players[wait.seat]?.name ?? "";
        return wait.nudged ? (
          <Strip key={wait.seat} icon="bell" text={t("wasNudged", { name })}>
            <TimeLeft wait={wait} at={state.receivedAt} />
          </Strip>
        ) : (
          <Strip key={wait.seat} icon="clock" text={t("stillWaitingFor", { name })}>
            <Button
              small
              kind="primary"
              icon="bell"
              onClick={() => session.command({ type: "nudge", seat: wait.seat })}
            >
              {t("nudge")}
            </Button>
          </Strip>
        );
      })}
    </>
  );
}
