import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import type { Role } from "../../protocol/club-requests.ts";
import { createError } from "../../protocol/errors.ts";
import type { Change } from "./change.ts";
import { type Club, isDissolved } from "./club.ts";
import { withdrawEntrant } from "./organising.ts";
import { cancelEvent, listOpenTables } from "./rounds.ts";
import { isInvite } from "./secrets.ts";

function isLastOrganiser(change: Change, player: string): boolean {
  if (change.getRole(player) !== "organiser") return false;
  return !change.listMemberIds().some((id) => id !== player && change.getRole(id) === "organiser");
}

export function isInvited(club: Club, invite: string): boolean {
  return !isDissolved(club) && (!club.private || isInvite(club, invite));
}

export function joinClub(change: Change, player: string, invite: string): void {
  const { club } = change;
  if (change.getRole(player)) return;
  if (!isInvited(club, invite)) throw createError("wrong-invite");
  if (club.banned.includes(player)) throw createError("banned");
  if (club.memberCount >= CLUB_LIMITS.members) throw createError("too-many-members", { limit: CLUB_LIMITS.members });
  change.setRole(player, "member");
}

export function setRole(change: Change, player: string, role: Role): void {
  change.assertMember(player);
  if (role !== "organiser" && isLastOrganiser(change, player)) throw createError("last-organiser");
  change.setRole(player, role);
}

export function dissolveClub(change: Change): void {
  for (const event of change.club.openEvents) cancelEvent(change, event);
  for (const id of change.listMemberIds()) change.setRole(id, undefined);
  change.update({ webhooks: [] });
}

/** If `player` is the last organiser, the longest-standing member takes the role. */
export function dropMember(change: Change, player: string): void {
  if (change.club.id === HOUSE || !change.getRole(player)) return;
  if (change.club.memberCount === 1) {
    dissolveClub(change);
    return;
  }
  const successor = isLastOrganiser(change, player) && change.listMemberIds().find((id) => id !== player);
  if (successor) change.setRole(successor, "organiser");
  change.setRole(player, undefined);
  for (const event of change.club.openEvents) withdrawEntrant(change, event, player);
}

export function removeMember(change: Change, player: string): void {
  if (change.club.id === HOUSE) throw createError("not-organiser");
  change.assertMember(player);
  if (change.club.memberCount > 1 && isLastOrganiser(change, player)) throw createError("last-organiser");
  dropMember(change, player);
}

export function banPlayer(change: Change, player: string): void {
  const { banned } = change.club;
  if (banned.includes(player)) return;
  if (banned.length >= CLUB_LIMITS.bans) throw createError("too-many-bans", { limit: CLUB_LIMITS.bans });
  // A former member can be banned too, so that leaving first does not evade a ban.
  const isFormerMember = !change.getRole(player) && change.context.members.getName(player) !== null;
  if (!isFormerMember) removeMember(change, player);
  applyBan(change, player);
}

function listRoomCodes({ tables, activeRooms = [] }: Club): Set<string> {
  return new Set([...activeRooms, ...tables.flatMap(({ code, status }) => (status === "closed" ? [] : code))]);
}

function applyBan(change: Change, player: string): void {
  const { banned, openEvents } = change.club;
  change.update({ banned: [...banned, player] });
  for (const code of listRoomCodes(change.club)) change.tasks.push({ type: "expel", player, code });
  for (const { players, address } of openEvents.flatMap((id) => listOpenTables(change.getEvent(id))))
    if (players.includes(player)) change.tasks.push({ type: "expelFromTable", player, at: address });
}

/** Gives the membership, the ban and the entries in `eventIds` of the player `from` to `into`. */
export function mergeMember(change: Change, from: string, into: string, eventIds: readonly string[]): void {
  // Ids are random, so a textual replacement matches nothing else.
  const replaceId = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value).replaceAll(from, into));
  for (const id of eventIds) {
    const event = change.getEvent(id);
    if (!event.players.includes(into) || !event.players.includes(from)) change.events.set(id, replaceId(event));
    else if (event.status !== "finished") withdrawEntrant(change, id, from);
  }
  const { tables, banned } = change.club;
  change.update({ tables: replaceId(tables), banned: banned.filter((id) => id !== from && id !== into) });
  const role = change.club.id === HOUSE ? undefined : change.getRole(from);
  if (role) {
    change.setRole(into, change.getRole(into) === "organiser" ? "organiser" : role);
    change.setRole(from, undefined);
  }
  if (!banned.includes(from) && !banned.includes(into)) return;
  dropMember(change, into);
  applyBan(change, into);
}

export function unbanPlayer(change: Change, player: string): void {
  if (!change.club.banned.includes(player)) return;
  for (const code of listRoomCodes(change.club)) change.tasks.push({ type: "readmit", player, code });
  change.update({ banned: change.club.banned.filter((id) => id !== player) });
}
