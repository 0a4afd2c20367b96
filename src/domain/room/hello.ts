import type { Refusal } from "../../engine/game.ts";
import type { Hello } from "../../protocol/client-frames.ts";
import { CLOSE, type Closing, createRefusal } from "../../protocol/errors.ts";
import { hashSecret } from "../../records/hash.ts";
import type { KeyOwner } from "../player/keys.ts";
import { getDeviceId } from "../player/keys.ts";
import type { Change } from "./change.ts";
import { claimName, validateName } from "./names.ts";
import { enqueueResult } from "./notices.ts";
import {
  addWatcher,
  allocatePersonId,
  findPerson,
  findPersonByPlayer,
  getSeatIndex,
  listPeople,
  seatPerson,
  updatePerson,
} from "./people.ts";
import type { Identity, Person, RoomState } from "./state.ts";
import { recordReturn } from "./time/waits.ts";
import { findPassHolder, findRevokedToken, findTokenHolder, getRevocationClosing, replaceToken } from "./tokens.ts";

export interface Visitor extends Pick<Hello, "token" | "name" | "watch" | "bot" | "pass" | "returning"> {
  /** The result of checking the hello's key, if it has one. */
  readonly player?: KeyOwner;
  readonly keyError?: "invalid" | "banned";
}

type Denial = { readonly close: Closing } | { readonly error: Refusal };

const VISIT_COUNTS_AFTER_MS = 3_600_000;

/** Returns the owner of the key if the room has already verified it with this `token`. A revocation ends the token. */
export function findVerifiedOwner(room: RoomState, token: string, playerKey: string): KeyOwner | undefined {
  const [holder, device] = [findTokenHolder(room, hashSecret(token)), getDeviceId(hashSecret(playerKey))];
  return holder?.player && holder.devices?.includes(device)
    ? { id: holder.player, name: holder.name, device }
    : undefined;
}

/** Returns whether a hello can be admitted without its key, and with no risk of taking a known player for a stranger. */
export function canSkipKeyCheck(room: RoomState, token: string): boolean {
  const knowsPlayers = [...listPeople(room), ...room.cold.revokedTokens].some(({ player }) => player !== undefined);
  return !knowsPlayers || findTokenHolder(room, hashSecret(token)) !== undefined;
}

/** Ties `person` to the player of `owner` if neither is tied yet, and records the device if it presented their token. */
export function bindPlayer(change: Change, personId: number, token: string, owner: KeyOwner): void {
  if (!findPerson(change.room, personId)?.player && !findPersonByPlayer(change.room, owner.id)) {
    updatePerson(change, personId, { player: owner.id });
    enqueueResult(change, owner.id);
  }
  const { player, tokenHash, devices = [] } = findPerson(change.room, personId) ?? {};
  if (player === owner.id && tokenHash === hashSecret(token) && !devices.includes(owner.device))
    updatePerson(change, personId, { devices: [...devices, owner.device] });
}

function seatIfFree(change: Change, person: Person, watch = false): boolean {
  const seat = watch || change.room.play ? -1 : change.room.seats.indexOf(null);
  if (seat < 0) return false;
  seatPerson(change, seat, person);
  change.set({ rev: change.room.rev + 1 });
  return true;
}

function admitNewcomer(change: Change, { token, name, watch, player }: Visitor): { id: number } | Denial {
  if (change.room.cold.arrangement.sealed) return { close: CLOSE.sealed };
  if (change.room.locked) return { close: CLOSE.locked };
  const typed = name ?? player?.name ?? "";
  const error = validateName(typed);
  if (error) return { error };
  const id = allocatePersonId(change);
  const person: Person = { id, ...claimName(change, typed, id), tokenHash: hashSecret(token) };
  if (!seatIfFree(change, person, watch)) addWatcher(change, person);
  return person;
}

/** Handles the first hello of a `person` with a reservation. */
function admitExpected(change: Change, person: Person, { token, name, watch, player }: Visitor): Denial | undefined {
  const typed = person.expected === "unnamed" ? (name ?? player?.name ?? "") : undefined;
  const error = validateName(typed ?? "");
  if (error) return { error };
  const named = typed === undefined ? {} : claimName(change, typed, person.id);
  const arrived = { ...person, ...named, expected: undefined, tokenHash: person.tokenHash ?? hashSecret(token) };
  updatePerson(change, person.id, arrived);
  if (getSeatIndex(change.room, person.id) === null) seatIfFree(change, arrived, watch);
  else if (change.room.host === null) change.set({ host: person.id });
  return undefined;
}

/** Replaces the token of the pass's holder. The seat stays their player's. */
function moveByPass(change: Change, pass: string, tokenHash: string): { id: number } | Denial {
  const person = findPassHolder(change, pass);
  if (!person) return { close: CLOSE.badPass };
  // A watcher with `tokenHash` is the same human, so the token passes to the seat.
  const earlier = findTokenHolder(change.room, tokenHash);
  if (earlier && getSeatIndex(change.room, earlier.id) !== null) return { close: CLOSE.hasSeat };
  if (earlier) updatePerson(change, earlier.id, { tokenHash: undefined, devices: undefined, player: undefined });
  const error = replaceToken(change, person, tokenHash);
  if (error) return { error };

  return person;
}

function identifyVisitor(change: Change, visitor: Visitor): { id: number } | Denial {
  const { room } = change;
  const tokenHash = hashSecret(visitor.token);
  const byToken = findTokenHolder(room, tokenHash);
  const byPlayer = findPersonByPlayer(room, visitor.player?.id);
  const revoked = byToken ? undefined : findRevokedToken(room, tokenHash, visitor.player?.id);
  if (visitor.keyError === "banned") return { close: CLOSE.banned };
  if (revoked && visitor.player && (revoked.reason === "revoked" || revoked.reason === "banned")) {
    // The token stays invalid, since a revoked device may know it, but a valid key still opens its player's seat.
    return byPlayer && !visitor.pass ? byPlayer : { close: CLOSE.revoked };
  }
  if (revoked?.reason === "removed" && !revoked.player && byPlayer) return byPlayer;
  if (revoked) return { close: getRevocationClosing(revoked) };
  if (visitor.keyError) return { error: createRefusal("wrong-player-key") };
  // A hello that is resent after its pass was consumed is identified by its token.
  if (visitor.pass && (!byToken || findPassHolder(change, visitor.pass))) {
    return byToken?.pass?.hash === hashSecret(visitor.pass) ? byToken : moveByPass(change, visitor.pass, tokenHash);
  }

  const person = byToken && getSeatIndex(room, byToken.id) !== null ? byToken : (byPlayer ?? byToken);
  if (!person) return visitor.returning ? { close: CLOSE.unknownToken } : admitNewcomer(change, visitor);
  return (person.expected && admitExpected(change, person, visitor)) || person;
}

/** Identifies `visitor`, or admits them as a new person: in the lowest free seat of a lobby, or else as a watcher. */
export function admitVisitor(change: Change, visitor: Visitor): { readonly identity: Identity } | Denial {
  const found = identifyVisitor(change, visitor);
  if (!("id" in found)) return found;
  const { id } = found;
  if (visitor.player) bindPlayer(change, id, visitor.token, visitor.player);
  const person = findPerson(change.room, id);
  if (visitor.bot && !person?.bot) updatePerson(change, id, { bot: true });
  // Updating `changedAt` postpones the room's expiry. The threshold avoids a write for every reconnection.
  if (change.context.now - change.room.changedAt > VISIT_COUNTS_AFTER_MS) change.set({});
  const seat = getSeatIndex(change.room, id);
  const watchOnly = visitor.watch === true && seat !== null;
  if (!watchOnly) change.context = { ...change.context, present: new Set([...change.context.present, id]) };
  if (seat !== null && !watchOnly) recordReturn(change, seat);
  const device = visitor.player && visitor.player.id === person?.player ? visitor.player.device : null;
  return { identity: { person: id, watchOnly, device } };
}
