import type { Refusal, Seat } from "../../engine/game.ts";
import { createRefusal } from "../../protocol/errors.ts";
import type { AccessEvent } from "../../protocol/notices.ts";
import { hashSecret } from "../../records/hash.ts";
import type { KeyOwner } from "../player/keys.ts";
import { applyAccessEvent, expelPlayer, readmitPlayer } from "./access.ts";
import type { Change } from "./change.ts";
import { bindPlayer } from "./hello.ts";
import { findPersonByPlayer, getSeatIndex, updatePerson } from "./people.ts";
import type { Reservation } from "./plan.ts";
import { reassignSeat } from "./takeovers.ts";
import { unsealRoom } from "./time/deadlines.ts";
import { findTokenHolder } from "./tokens.ts";

/** An idempotent command from the server itself, on behalf of a club, a player or the operator. */
export type AdminCommand =
  | { readonly type: "unseal" }
  | { readonly type: "close" }
  | { readonly type: "reseat"; readonly seat: Seat; readonly reservation: Reservation }
  /** Ties the seat that `token` holds to the player of a verified key. */
  | { readonly type: "adopt"; readonly token: string; readonly owner: KeyOwner }
  /** The room's club has banned `player`, or lifted the ban. */
  | { readonly type: "expel" | "readmit"; readonly player: string }
  | AccessEvent;

function adoptSeat(change: Change, token: string, owner: KeyOwner): Refusal | undefined {
  const { room } = change;
  const person = findTokenHolder(room, hashSecret(token));
  if (!person || getSeatIndex(room, person.id) === null) return createRefusal("not-seated");
  if (person.player && person.player !== owner.id) return createRefusal("seat-taken");
  const other = findPersonByPlayer(room, owner.id);
  if (other && other !== person) {
    if (getSeatIndex(room, other.id) !== null) return createRefusal("held-another-seat");
    updatePerson(change, other.id, { player: undefined });
  }
  bindPlayer(change, person.id, token, owner);
  return undefined;
}

export function executeAdminCommand(change: Change, command: AdminCommand): Refusal | undefined {
  if (command.type === "reseat") return reassignSeat(change, command.seat, command.reservation);
  if (command.type === "adopt") return adoptSeat(change, command.token, command.owner);
  if (command.type === "unseal") unsealRoom(change);
  else if (command.type === "close") change.set({ closed: true });
  else if (command.type === "revoke" || command.type === "merge") applyAccessEvent(change, command);
  else if (command.type === "expel") expelPlayer(change, command.player);
  else readmitPlayer(change, command.player);
  return undefined;
}
