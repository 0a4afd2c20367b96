import type { RoomClient } from "../client/room-client.ts";
import type { Outcome } from "../engine/game.ts";
import { MatchObserver, type Player, requireGame } from "./turn.ts";

/** Error codes for a turn that a timer or a stand-in ended while `player` was deciding. */
const STALE_TURN_CODES = ["stale-step", "not-playing"];

function isStaleTurnError(error: unknown): boolean {
  return error instanceof Error && "code" in error && STALE_TURN_CODES.includes(String(error.code));
}

/**
 * Plays the seat of `client` until the match ends. Call it before the deal: `turn.events` lacks events from before the
 * call and from disconnections. Rejects if the server refuses an action.
 */
export function playSeat<Id>(client: RoomClient<Id>, player: Player<Id>): Promise<Outcome>;
export async function playSeat(client: RoomClient, player: Player): Promise<Outcome> {
  const first = await client.until(() => true);
  const observer = new MatchObserver(requireGame(first.room.game));
  const stop = client.onSnapshot(({ events }) => observer.recordEvents(events));
  try {
    for (;;) {
      const { room, you, options, view } = await client.until(
        ({ room, you }) => room.outcome !== null || room.toAct.some((seat) => seat === you.seat),
      );
      if (room.outcome) return room.outcome;
      const action = await player(observer.buildTurn(you.seat ?? 0, options, view));
      if (client.snapshot?.you.step !== you.step) continue;
      await client.act(action).catch((error: unknown) => isStaleTurnError(error) || Promise.reject(error));
    }
  } finally {
    stop();
  }
}
