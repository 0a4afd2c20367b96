import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "../../../../src/engine/game.ts";
import type { SeatInfo, WatcherInfo } from "../../../../src/protocol/server-frames.ts";
import { displayName } from "../../../../src/protocol/text.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { ShareLink } from "../../../kit/page/share.tsx";
import { describeSeat, getAssignableSeats, getOccupantName } from "../../../kit/room/players.ts";
import { getRoomPath } from "../../../kit/routing/paths.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { Avatar } from "../avatar.tsx";
import { t as tRoom } from "../locales/index.ts";
import { LockToggle } from "../lock-toggle.tsx";
import type { RoomDialogProps, RoomProps } from "../room-props.ts";
import { GiveSeatDialog } from "./give-seat-dialog.tsx";
import { t } from "./locales/index.ts";
import styles from "./people-dialog.module.css";
import { canRemove, RemoveButton } from "./remove-button.tsx";

/** Mutes a participant in this browser. `id` is undefined for a seated player who has not chatted. */
function MuteButton({
  session,
  state,
  latest,
  id,
}: RoomProps & { readonly id: number | undefined }): JSX.Element | null {
  if (id === undefined || id === latest.you.id) return null;
  const muted = state.storedRoom.mutedPeople ?? [];
  const toggled = muted.includes(id) ? muted.filter((other) => other !== id) : [...muted, id];
  return (
    <Button small onClick={() => session.updateStoredRoom({ mutedPeople: toggled })}>
      {muted.includes(id) ? t("unmute") : t("mute")}
    </Button>
  );
}

function SeatRow({
  occupant,
  seat,
  ...props
}: RoomProps & { readonly occupant: SeatInfo; readonly seat: Seat }): JSX.Element {
  const { session, latest } = props;
  const { you, room } = latest;
  const name = getOccupantName(occupant);
  const speaker = latest.chat.findLast(({ from }) => occupant.kind === "human" && displayName(from) === name);
  return (
    <li>
      <Avatar seat={occupant} />
      <p>
        <b>{name}</b>
        <small>{describeSeat(latest, seat)}</small>
        {you.host && occupant.clockPending && <small>{t("standInAfterClock")}</small>}
      </p>
      <div class="row">
        {you.host && !occupant.online && room.status === "playing" && !occupant.standIn && !occupant.clockPending && (
          <Button small kind="primary" onClick={() => session.command({ type: "standIn", seat })}>
            {t("standIn")}
          </Button>
        )}
        {canRemove(props, seat) && (
          <RemoveButton name={name} onConfirm={() => session.command({ type: "removeSeat", seat })} />
        )}
        <MuteButton {...props} id={speaker?.from.id} />
      </div>
    </li>
  );
}

function WatcherRow({ watcher, ...props }: RoomProps & { readonly watcher: WatcherInfo }): JSX.Element {
  const { you, room, settings } = props.latest;
  const [isAssigning, setAssigning] = useState(false);
  const { id, wantsSeat } = watcher;
  const name = displayName(watcher);
  const hasAssignableSeat = getAssignableSeats(room, settings).length > 0;
  const notes = [
    id === you.id && tCommon("you"),
    id === room.watchingHost && tCommon("host"),
    wantsSeat && t("wantsSeat"),
  ];
  return (
    <li>
      <p>
        <b>{name}</b>
        <small>{notes.filter(Boolean).join(" · ")}</small>
      </p>
      <div class="row">
        {you.host && hasAssignableSeat && (
          <Button small kind={wantsSeat ? "primary" : "plain"} onClick={() => setAssigning(true)}>
            {tRoom("giveSeat")}
            <span class="sr-only"> {name}</span>
          </Button>
        )}
        {!you.host && id === you.id && hasAssignableSeat && !wantsSeat && (
          <Button small onClick={() => props.session.command({ type: "askSeat" })}>
            {tRoom("askForSeat")}
          </Button>
        )}
        {you.host && id !== you.id && (
          <RemoveButton name={name} onConfirm={() => props.session.command({ type: "removeWatcher", id })} />
        )}
        <MuteButton {...props} id={id} />
      </div>
      {isAssigning && <GiveSeatDialog {...props} watcher={watcher} onClose={() => setAssigning(false)} />}
    </li>
  );
}

export function PeopleDialog({ onClose, ...props }: RoomDialogProps): JSX.Element {
  const { room, watchers } = props.latest;
  return (
    <Dialog title={tRoom("people")} onClose={onClose}>
      <div class="stack">
        <ul class={styles.people}>
          {[...room.seats.entries()].map(
            ([seat, occupant]) =>
              occupant && <SeatRow key={getOccupantName(occupant)} {...props} occupant={occupant} seat={seat} />,
          )}
        </ul>
        {watchers.length > 0 && (
          <>
            <h3>{t("watching")}</h3>
            <ul class={styles.people}>
              {watchers.map((watcher) => (
                <WatcherRow key={watcher.id} {...props} watcher={watcher} />
              ))}
            </ul>
          </>
        )}
        {props.session.transport.shared && !room.sealed && (
          <>
            <h3>{tRoom("roomNamed", { code: room.code })}</h3>
            <ShareLink path={getRoomPath(room.code)} label={tCommon("inviteLink")} />
            <LockToggle {...props} />
          </>
        )}
      </div>
    </Dialog>
  );
}
