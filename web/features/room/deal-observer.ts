import { newEntropy } from "../../../src/client/secrets.ts";
import type { Snapshot } from "../../../src/client/types.ts";
import { loadRoom, type ObservedDeal, updateStoredRoom } from "../../kit/room/stored-rooms.ts";
import type { RoomConnection } from "../../kit/room/transport.ts";

/** Stores each match's seed commitment and this browser's entropy, against which the record is later verified. */
export class DealObserver {
  #stirring = false;

  /** Stores the first commitment that the lobby shows, and only then sends entropy. */
  observe({ room, you }: Snapshot, connection: RoomConnection): void {
    const loadDeals = (): Readonly<Record<number, ObservedDeal>> => loadRoom(room.code)?.matches ?? {};
    const saveDeal = (deal: ObservedDeal): void =>
      updateStoredRoom(room.code, { matches: { ...loadDeals(), [room.match]: deal } });
    const loadDeal = (): ObservedDeal => loadDeals()[room.match] ?? {};
    const { commitment, entropy: sentEntropy, unconfirmed } = loadDeal();
    // The room discards a player's entropy when they leave the seat, so a valid record then lacks it.
    if (sentEntropy && (room.status === "lobby" ? !you.stirred : unconfirmed && you.seat === null))
      saveDeal({ commitment });
    else if (unconfirmed && room.status !== "lobby") saveDeal({ commitment, entropy: sentEntropy });
    if (room.status !== "lobby") return;
    if (!room.commitment) {
      // A solo player has typed a seed, which replaces the committed seed.
      if (room.seats.length === 1) saveDeal({});
      return;
    }
    if (!loadDeal().commitment) saveDeal({ commitment: room.commitment });
    if (you.stirred !== false || this.#stirring) return;
    this.#stirring = true;
    const entropy = newEntropy();
    void connection
      .command({ type: "stir", entropy })
      // Entropy that arrived after the deal is refused and absent from the record, so it is not stored.
      .then(
        () => saveDeal({ ...loadDeal(), entropy, unconfirmed: true }),
        () => undefined,
      )
      .finally(() => {
        this.#stirring = false;
      });
  }
}
