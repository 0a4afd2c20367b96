import type { Refusal, Seat } from "../../engine/game.ts";
import { CLOSE, createRefusal } from "../../protocol/errors.ts";
import { getSeatRemovalError } from "../../protocol/seat-removal.ts";
import { displayName } from "../../protocol/text.ts";
import { DEFAULT_LEVEL } from "./autoplay.ts";
import type { Change } from "./change.ts";
import { playRoomAction } from "./match.ts";
import { clearSeat, dropWatcher, getPerson, getSeatIndex, toParticipant, transferHost } from "./people.ts";
import { leaveSeat, validateSeat } from "./seating.ts";
import { getRoomStatus, type Person } from "./state.ts";
import { revokeToken } from "./tokens.ts";

/** Removes `person` from `seat` and revokes their token. During a match it adds a note, and a bot may take the seat. */
export function vacateSeat(
  change: Change,
  seat: Seat,
  person: Person,
  reason: "left" | "removed" | "bannedFromClub",
  by?: Person,
): void {
  const isPlaying = getRoomStatus(change.room) === "playing";
  const isReplacedByBot = isPlaying && change.context.game.leaving === "bot-takes-over";
  clearSeat(change, seat, isReplacedByBot ? { kind: "bot", level: DEFAULT_LEVEL } : null);
  transferHost(change, person.id);
  revokeToken(change, person, reason);
  if (!isPlaying) return;
  const occupant = { seat, name: person.name, twin: person.twin };
  change.updateCold({ leavers: [...change.room.cold.leavers, toParticipant({ kind: "human", person }, seat)] });
  change.updateTally(seat, () => ({ unseen: undefined }));
  change.addNote(
    reason === "left" ? { type: reason, ...occupant } : { type: "removed", ...occupant, by: by && displayName(by) },
  );
}

export function leaveRoom(change: Change, person: Person): Refusal | undefined {
  const { room, context } = change;
  const seat = getSeatIndex(room, person.id);
  if (seat === null) {
    dropWatcher(change, person.id);
    transferHost(change, person.id);
    change.ejected.push({ person: person.id, closing: CLOSE.left });
    return undefined;
  }
  if (getRoomStatus(room) === "playing") {
    vacateSeat(change, seat, person, "left");
    return context.game.leaving === "resigns" ? playRoomAction(change, { type: "resign", seat }) : undefined;
  }
  if (room.cold.settings.fixed && person.reserved) return createRefusal("fixed");
  leaveSeat(change, seat, { ...person, left: true });
  if (!room.cold.arrangement.namedHost) transferHost(change, person.id);
  return undefined;
}

export function removeSeat(change: Change, host: Person, seat: Seat): Refusal | undefined {
  const error = validateSeat(change.room, seat, "filled");
  if (error) return error;
  const person = getPerson(change.room.seats[seat]);
  const errorCode = getSeatRemovalError({
    status: getRoomStatus(change.room),
    leaving: change.context.game.leaving,
    isHuman: Boolean(person),
    isOwnSeat: person?.id === host.id,
    isOwnerSeat: person?.id === change.room.host,
  });
  if (errorCode) return createRefusal(errorCode);
  if (person) vacateSeat(change, seat, person, "removed", host);
  else change.setSeat(seat, null);
  return undefined;
}

export function removeWatcher(change: Change, id: number): Refusal | undefined {
  const watcher = change.room.cold.watchers.find((person) => person.id === id);
  if (!watcher) return createRefusal("no-such-watcher");
  if (id === change.room.host) return createRefusal("own-room");
  dropWatcher(change, id);
  revokeToken(change, watcher, "removed");
  return undefined;
}
