import type { Request } from "../../protocol/client-frames.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { hashSecret } from "../../records/hash.ts";
import type { Change } from "./change.ts";
import { findPerson, getSeatIndex } from "./people.ts";
import type { RoomState } from "./state.ts";

/** 48 bits, so a false match among `LIMITS.rememberedCommands` has a probability of about 10^-10. */
const DIGEST_LENGTH = 12;

function getDigest(personId: number, requestId: string): string {
  return hashSecret(`${personId} ${requestId}`).slice(0, DIGEST_LENGTH);
}

function getAppliedIds({ receipts, cold }: RoomState, personId: number): readonly string[] {
  const entry =
    receipts.find(({ person }) => person === personId) ?? cold.receipts.find(({ person }) => person === personId);
  return entry?.ids ?? [];
}

/**
 * Records `requestId`, so that a resend is not applied again. The receipts of unseated people move to the cold state.
 */
export function recordApplied(change: Change, personId: number, requestId: string): void {
  const { room } = change;
  const latest = { person: personId, ids: [...getAppliedIds(room, personId), requestId].slice(-LIMITS.rememberedIds) };
  const entries = [...room.receipts.filter(({ person }) => person !== personId), latest];
  const receipts = entries.filter(({ person }) => getSeatIndex(room, person) !== null);
  change.set({ receipts });
  if (receipts.length === entries.length) return;
  const older = room.cold.receipts.filter((old) => !entries.some(({ person }) => person === old.person));
  const unseated = entries.filter((entry) => !receipts.includes(entry));
  change.updateCold({ receipts: [...older, ...unseated].filter(({ person }) => findPerson(room, person)) });
}

export function wasApplied(room: RoomState, personId: number, { type, id }: Request): boolean {
  if (getAppliedIds(room, personId).includes(id)) return true;
  return type === "command" && room.cold.commandDigests?.includes(getDigest(personId, id)) === true;
}

export function recordCommand(change: Change, personId: number, requestId: string): void {
  const digests = (change.room.cold.commandDigests ?? "") + getDigest(personId, requestId);
  change.updateCold({ commandDigests: digests.slice(-DIGEST_LENGTH * LIMITS.rememberedCommands) });
}
