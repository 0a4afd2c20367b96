import type { CSSProperties, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../src/engine/game.ts";
import type { RoomInfo } from "../../../../src/protocol/server-frames.ts";
import { countGraphemes, displayName } from "../../../../src/protocol/text.ts";
import { formatList } from "../../../kit/i18n/format.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { describeSeat, getOccupantName } from "../../../kit/room/players.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Avatar, getSideStyle } from "../avatar.tsx";
import { t } from "../locales/index.ts";
import { SeatDialog } from "../people/index.ts";
import type { RoomProps } from "../room-props.ts";
import styles from "./seats.module.css";

type Sides = NonNullable<RoomInfo["sides"]>;

/** Returns unit-circle coordinates, clockwise from the bottom as at the table. */
function getSeatPosition(seat: Seat, seats: number): CSSProperties {
  const angle = (2 * Math.PI * seat) / seats;
  return { "--x": -Math.sin(angle).toFixed(3), "--y": Math.cos(angle).toFixed(3) };
}

function getLongestWordLength(name: string): number {
  return Math.max(1, ...name.split(" ").map(countGraphemes));
}

function Teams({ latest: { room }, sides }: RoomProps & { readonly sides: Sides }): JSX.Element {
  const getNameAt = (seat: Seat): string => {
    const occupant = room.seats[seat];
    return occupant ? getOccupantName(occupant) : t("someone");
  };
  return (
    <ul class={styles.teams} aria-label={t("teams")} aria-live="polite">
      {sides.map((side, index) => (
        <li key={index} style={getSideStyle(index)}>
          <small>{t("sideNumber", { side: index + 1 })}</small> {formatList(side.map(getNameAt))}
        </li>
      ))}
    </ul>
  );
}

export function Seats(props: RoomProps): JSX.Element {
  const { latest, session } = props;
  const { room, you, watchers, settings } = latest;
  const { sides } = room;
  const [chosen, setChosen] = useState<Seat>();
  const getSideIndex = (seat: Seat): number => sides?.findIndex((side) => side.includes(seat)) ?? seat;
  const canConfigure = you.host && !settings.fixed;
  const canMove = !settings.fixed || you.seat === null;
  const canSelect = (seat: Seat): boolean =>
    seat < room.seats.length && (canConfigure || seat === you.seat || (canMove && !room.seats[seat]));
  const help = canConfigure ? t("seatHelpHost") : canMove && room.seats.includes(null) && t("seatHelp");
  return (
    <>
      <div class={styles.seating} data-testid="seating">
        {session.transport.shared && (
          <p class={styles.roomCode}>
            <small>{t("roomCode")}</small>
            <strong translate={false}>{room.code}</strong>
          </p>
        )}
        <ul aria-label={t("seats")}>
          {[...room.seats.entries()].map(([seat, occupant]) => (
            <li key={seat} style={getSeatPosition(seat, room.seats.length)}>
              <button type="button" aria-disabled={!canSelect(seat)} onClick={() => canSelect(seat) && setChosen(seat)}>
                <span class="sr-only">{tCommon("seatNumber", { seat: seat + 1 })} </span>
                <Avatar seat={occupant} colour={getSideIndex(seat)} />
                <span class={styles.seatPlate}>
                  <b style={{ "--letters": getLongestWordLength(occupant?.name ?? "") }}>
                    {occupant ? getOccupantName(occupant) : t("freeSeat")}
                  </b>{" "}
                  {occupant && <small>{describeSeat(latest, seat)}</small>}
                </span>
                {sides && <span class="sr-only"> {t("sideNumber", { side: getSideIndex(seat) + 1 })}</span>}
              </button>
            </li>
          ))}
        </ul>
      </div>
      {sides && <Teams {...props} sides={sides} />}
      <div class={styles.seatingNotes}>
        {room.seats.length > 1 && help && <small>{help}</small>}
        {canConfigure && room.seats.length > 2 && (
          <Button small kind="quiet" icon="shuffle" onClick={() => session.command({ type: "shuffleSeats" })}>
            {t("shuffleSeats")}
          </Button>
        )}
        <p aria-live="polite">
          {watchers.length > 0 && t("watchedBy", { names: formatList(watchers.map(displayName)) })}
        </p>
      </div>
      {chosen !== undefined && canSelect(chosen) && (
        <SeatDialog key={chosen} {...props} seat={chosen} sideOf={getSideIndex} onClose={() => setChosen(undefined)} />
      )}
    </>
  );
}
