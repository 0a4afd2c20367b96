import { RefusedError } from "../../../src/client/errors.ts";
import type { Seat } from "../../../src/engine/game.ts";
import type { MatchRecord } from "../../../src/protocol/record.ts";
import { createPlayerClient } from "../../kit/session/client.ts";
import { ensurePlayer } from "../../kit/session/identity.ts";

/** Refusals that a retry cannot fix. */
const PERMANENT_ERROR_CODES = ["too-large", "bad-request", "bad-options"];

/** Adds a local match to the player's history. Rejects only if a retry may succeed. */
export async function uploadLocalMatch(record: MatchRecord, seat: Seat): Promise<void> {
  const me = await ensurePlayer(record.seats[seat]?.name ?? "");
  if (!me) throw new Error(`Failed to load or create a player for the record of room ${record.code}`);
  try {
    await createPlayerClient(me).addLocalMatch(record, seat);
  } catch (error) {
    if (!(error instanceof RefusedError && PERMANENT_ERROR_CODES.includes(error.code))) throw error;
  }
}
