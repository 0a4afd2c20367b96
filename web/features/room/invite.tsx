import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { getRoom } from "../../../src/client/http.ts";
import type { RoomSummary } from "../../../src/protocol/http.ts";
import { displayName } from "../../../src/protocol/text.ts";
import { usePolling } from "../../kit/data/use-polling.ts";
import { GameCard } from "../../kit/game/game-card.tsx";
import { findGameEntry, getGameText } from "../../kit/game/registry.ts";
import { formatList } from "../../kit/i18n/format.ts";
import { isRefusal } from "../../kit/network/errors.ts";
import { t as tError } from "../../kit/network/locales/index.ts";
import { RequestFallback, UnknownGame } from "../../kit/page/failure.tsx";
import { t as tCommon } from "../../kit/page/locales/index.ts";
import { MessageScreen, Screen } from "../../kit/page/screen.tsx";
import { NameForm } from "../../kit/page/text-form.tsx";
import { getAssignableSeats } from "../../kit/room/players.ts";
import type { StoredRoom } from "../../kit/room/stored-rooms.ts";
import { findOwnSeat, loadName, loadPlayer, setInitialName } from "../../kit/session/identity.ts";
import { Button } from "../../kit/ui/button.tsx";
import styles from "./invite.module.css";
import { t } from "./locales/index.ts";

const REFRESH_INTERVAL_MS = 10_000;

function describeOccupancy(room: RoomSummary, seatFree: boolean): string {
  const names = room.seats.flatMap((seat) => (seat?.kind === "human" && !seat.expected ? [displayName(seat)] : []));
  const occupants = names.length > 0 ? t("atTheTable", { names: formatList(names) }) : "";
  return seatFree ? occupants || t("firstHere") : `${t(`noFreeSeat.${room.status}`)} ${occupants}`;
}

interface InviteProps {
  readonly code: string;
  readonly onEnter: (details: Partial<StoredRoom>) => void;
}

/** The page of a room link in a browser that has not joined that room. */
export function Invite({ code, onEnter }: InviteProps): JSX.Element {
  const request = usePolling(async (signal) => {
    const [room] = await Promise.all([getRoom(location.origin, code, { signal }), loadPlayer()]);
    // Skips the form if the player already holds a seat, from another device or by reservation.
    if (findOwnSeat(room) === undefined) return room;
    if (!signal.aborted) onEnter({ room });
    return undefined;
  }, REFRESH_INTERVAL_MS);
  const watchButton = useRef<HTMLButtonElement>(null);
  const room = request.value;
  if (!room || isRefusal(request.error, "no-such-room")) return <RequestFallback request={request} />;
  const entry = findGameEntry(room.game);
  if (!entry) return <UnknownGame />;
  if (room.sealed) return <MessageScreen text={tError("closings.sealed")} />;
  if (room.locked)
    return (
      <MessageScreen
        text={tError("closings.locked")}
        action={
          <Button kind="primary" onClick={request.retry}>
            {tCommon("tryAgain")}
          </Button>
        }
      />
    );
  const { title } = getGameText(entry);
  const seatFree = room.status === "lobby" && room.seats.includes(null);
  const canRequestSeat = getAssignableSeats(room, room.settings).length > 0;
  const handleSubmit = (name: string, button: HTMLElement | null): void => {
    void setInitialName(name);
    if (button === watchButton.current) onEnter({ name, watch: true });
    else onEnter(seatFree ? { name } : { name, wish: "seat" });
  };
  return (
    <Screen title={title} class="centred">
      <GameCard entry={entry} class={styles.invite}>
        <p class="eyebrow">{room.name ? `${title} · ${code}` : t("roomNamed", { code })}</p>
        <h1 dir="auto">{room.name ?? title}</h1>
        <p class="soft">{describeOccupancy(room, seatFree)}</p>
        <NameForm initial={loadName()} onSubmit={handleSubmit}>
          {(seatFree || canRequestSeat) && (
            <Button submit kind="primary">
              {seatFree ? t("takeSeat") : t("askForSeat")}
            </Button>
          )}
          <Button submit ref={watchButton} kind={seatFree || canRequestSeat ? "quiet" : "primary"} icon="eye">
            {tCommon("watch")}
          </Button>
        </NameForm>
      </GameCard>
    </Screen>
  );
}
