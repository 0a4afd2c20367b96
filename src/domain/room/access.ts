// What a room does when a player's access changes.

import { CLOSE } from "../../protocol/closings.ts";
import type { AccessEvent, Revocation } from "../../protocol/notices.ts";
import { DEFAULT_LEVEL } from "./autoplay.ts";
import type { Change } from "./change.ts";
import { vacateSeat } from "./departures.ts";
import { playRoomAction } from "./match.ts";
import { dropWatcher, getSeatIndex, listPeople, listSeatedPeople, transferHost, updatePerson } from "./people.ts";
import type { RevokedToken, RoomState } from "./state.ts";
import { getRoomStatus, type Identity, type Person } from "./state.ts";
import { assignStandIn } from "./time/waits.ts";
import { addRevokedToken, revokeToken } from "./tokens.ts";

/** Replaces the id `from` wherever the room has it, or erases it if `to` is undefined. */
function replacePlayerId(change: Change, from: string, to: string | undefined): void {
  const replaceIn = <Entry extends { readonly player?: string }>(entries: readonly Entry[]): Entry[] =>
    entries.map((entry) => (entry.player === from ? { ...entry, player: to } : entry));
  const { spec, latecomers, leavers, revokedTokens } = change.room.cold;
  const lists = [spec?.participants ?? [], latecomers, leavers, revokedTokens];
  if (!lists.flat().some(({ player }) => player === from)) return;
  change.updateCold({
    spec: spec && { ...spec, participants: replaceIn(spec.participants) },
    latecomers: replaceIn(latecomers),
    leavers: replaceIn(leavers),
    revokedTokens: replaceIn(revokedTokens),
  });
}

/** Takes `person` out of the room. The table goes on: a bot takes the seat, or their own run is resigned. */
function expelPerson(change: Change, person: Person, reason: "left" | "bannedFromClub"): void {
  const seat = getSeatIndex(change.room, person.id);
  if (seat === null) {
    dropWatcher(change, person.id);
    transferHost(change, person.id);
    revokeToken(change, person, reason);
    return;
  }
  const status = getRoomStatus(change.room);
  vacateSeat(change, seat, person, reason);
  // Nobody can fill a seat of a fixed lobby, which would then never start.
  if (status === "lobby" && change.room.cold.settings.fixed)
    change.setSeat(seat, { kind: "bot", level: DEFAULT_LEVEL });
  if (status === "playing" && change.context.game.leaving === "resigns")
    playRoomAction(change, { type: "resign", seat });
}

/** Returns the people of `player`. There are two if one player of a merge was watching the other. */
function listPlayerPeople(room: RoomState, player: string): Person[] {
  return listPeople(room).filter((person) => person.player === player || person.formerPlayers?.includes(player));
}

function isClubBan(entry: RevokedToken, player: string): boolean {
  return entry.reason === "bannedFromClub" && entry.player === player;
}

export function expelPlayer(change: Change, player: string): void {
  for (const person of listPlayerPeople(change.room, player)) expelPerson(change, person, "bannedFromClub");
  if (!change.room.cold.revokedTokens.some((entry) => isClubBan(entry, player)))
    addRevokedToken(change, { player }, "bannedFromClub");
}

export function readmitPlayer(change: Change, player: string): void {
  change.updateCold({ revokedTokens: change.room.cold.revokedTokens.filter((entry) => !isClubBan(entry, player)) });
}

function endTokens(change: Change, { player, devices, reason }: Revocation): void {
  const people = listPlayerPeople(change.room, player);
  const holders = listPeople(change.room).filter((person) => {
    const { devices: presenters = [] } = person;
    if (presenters.some((device) => devices.includes(device))) return true;
    return people.includes(person) && (presenters.length === 0 || reason !== "revoked");
  });
  for (const holder of holders.filter(({ tokenHash }) => tokenHash !== undefined)) {
    addRevokedToken(change, holder, reason);
    updatePerson(change, holder.id, { tokenHash: undefined, devices: undefined });
  }
  for (const { id, pass } of [...people, ...holders]) if (pass) updatePerson(change, id, { pass: undefined });
  change.revocation = {
    closing: CLOSE[reason],
    isRevoked({ person, device }: Identity) {
      if (device) return devices.includes(device);
      return [...holders, ...(device === undefined ? people : [])].some(({ id }) => id === person);
    },
  };
}

/** The id is erased before the seat is given up, since a resignation would write it into the record. */
function erasePlayer(change: Change, player: string): void {
  const people = listPlayerPeople(change.room, player);
  const erased = { player: undefined, formerPlayers: undefined };
  for (const id of [player, ...people.flatMap((person) => person.player ?? [])]) replacePlayerId(change, id, undefined);
  for (const { id } of people) updatePerson(change, id, erased);
  for (const person of people) expelPerson(change, { ...person, ...erased }, "left");
}

/** A ban can be lifted, so the seat stays theirs. */
function replaceBannedPlayer(change: Change, player: string): void {
  if (getRoomStatus(change.room) !== "playing" || change.context.game.leaving !== "bot-takes-over") return;
  for (const { id } of listPlayerPeople(change.room, player)) {
    const seat = getSeatIndex(change.room, id);
    if (seat !== null) assignStandIn(change, seat);
  }
}

/** One human holds one seat, so if both players have one, that of `from` is given up. */
function mergePlayer(change: Change, from: string, into: string): void {
  const isSeated = (player: string): boolean =>
    listSeatedPeople(change.room).some((person) => person.player === player);
  if (isSeated(from) && isSeated(into)) erasePlayer(change, from);
  const { revokedTokens } = change.room.cold;
  // A host who removed one of the two did not remove the other.
  const isObsolete = ({ player, reason }: RevokedToken): boolean =>
    reason === "removed" && [from, into].some((id) => player === id) && [from, into].some(isSeated);
  if (revokedTokens.some(isObsolete))
    change.updateCold({
      revokedTokens: revokedTokens.map((entry) => (isObsolete(entry) ? { ...entry, player: undefined } : entry)),
    });
  for (const { id, player, formerPlayers = [] } of listPeople(change.room))
    if (player === from) updatePerson(change, id, { player: into, formerPlayers: [...formerPlayers, from] });
  replacePlayerId(change, from, into);
}

export function applyAccessEvent(change: Change, event: AccessEvent): void {
  if (event.type === "merge") {
    mergePlayer(change, event.from, event.into.id);
    return;
  }
  endTokens(change, event);
  if (event.reason === "playerDeleted") erasePlayer(change, event.player);
  else if (event.reason === "banned") replaceBannedPlayer(change, event.player);
}
