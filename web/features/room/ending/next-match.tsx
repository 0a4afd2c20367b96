import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { getHostName } from "../../../kit/room/players.ts";
import type { PendingAction } from "../../../kit/room/stored-rooms.ts";
import { Button } from "../../../kit/ui/button.tsx";
import type { RoomProps } from "../room-props.ts";
import type { RoomSession } from "../session.ts";
import { t } from "./locales/index.ts";

/** Opens the next match's lobby, awaits `prepare`, and then shows the lobby. */
async function startRematch(
  session: RoomSession,
  pendingAction?: PendingAction,
  prepare?: () => Promise<unknown>,
): Promise<void> {
  if (!(await session.command({ type: "rematch" }))) return;
  await prepare?.();
  session.updateStoredRoom({ wish: pendingAction });
  session.showLobby();
}

/** Clears a typed seed before a rematch, by sending back the public options, which omit it. */
async function dropTypedSeed(session: RoomSession): Promise<void> {
  const { room, options, settings } = session.client.snapshot ?? {};
  if (room?.seats.length !== 1 || room.commitment || settings?.fixed || typeof options !== "object") return;
  await session.command({ type: "setOptions", options: { ...options } });
}

/** Keeps seat 0 and rotates the others by one, which cycles through every pairing. */
async function rotatePartners(session: RoomSession, seats: number): Promise<void> {
  for (let a = 1; a < seats - 1; a++) {
    if (!(await session.command({ type: "swapSeats", a, b: a + 1 }))) return;
  }
}

/** True if the host is the only seated human, so a rematch can skip the lobby. */
function isOnlyHuman({ latest: { room, you } }: RoomProps): boolean {
  return you.host && you.seat !== null && room.seats.filter((seat) => seat?.kind === "human").length === 1;
}

export function NextMatch(props: RoomProps): JSX.Element | null {
  const { session, latest } = props;
  const { room, you, settings } = latest;
  const [busy, setBusy] = useState(false);
  const createRematchHandler = (pendingAction?: PendingAction, prepare?: () => Promise<void>) => (): void => {
    setBusy(true);
    void startRematch(session, pendingAction, prepare).finally(() => setBusy(false));
  };
  if (room.status === "lobby" && !busy) {
    return (
      <Button autofocus kind="primary" onClick={() => session.showLobby()}>
        {t("joinRematch")}
      </Button>
    );
  }
  if (room.oneMatch || room.sealed) return null;
  const isHostPresent = room.host !== null || latest.watchers.some(({ id }) => id === room.watchingHost);
  if (!you.host && isHostPresent)
    return <p class="soft">{t("hostMayRematch", { host: getHostName(latest) ?? tCommon("host") })}</p>;
  const hasPartners = you.host && room.sides !== undefined;
  const alone = isOnlyHuman(props);
  const pendingAction = alone ? "deal" : undefined;
  return (
    <>
      <Button
        autofocus
        kind="primary"
        disabled={busy}
        onClick={createRematchHandler(pendingAction, () => dropTypedSeed(session))}
      >
        {t("playAgain")}
      </Button>
      {hasPartners && !settings.fixed && (
        <Button
          disabled={busy}
          onClick={createRematchHandler(undefined, () => rotatePartners(session, room.seats.length))}
        >
          {t("changePartners")}
        </Button>
      )}
      {alone && !hasPartners && !settings.fixed && (
        <Button disabled={busy} onClick={createRematchHandler("options")}>
          {tCommon("chooseOptions")}
        </Button>
      )}
    </>
  );
}
