import type { Game } from "../engine/game.ts";
import type { RoomInfo } from "./server-frames.ts";

interface SeatRemoval {
  readonly status: RoomInfo["status"];
  readonly leaving: Game["leaving"];
  readonly isHuman: boolean;
  /** The seat belongs to the acting host, who is asking. */
  readonly isOwnSeat: boolean;
  /** The seat belongs to the room's owner. */
  readonly isOwnerSeat: boolean;
}

/** Returns the code with which `removeSeat` is refused, if any. The room enforces it, and the page hides the button. */
export function getSeatRemovalError(removal: SeatRemoval): "own-seat" | "own-room" | "seat-in-play" | undefined {
  if (removal.isOwnSeat) return "own-seat";
  if (removal.isOwnerSeat) return "own-room";
  // Removing a rival must not be a way to win.
  const isInPlay = removal.status === "playing" && (!removal.isHuman || removal.leaving === "resigns");
  return isInPlay ? "seat-in-play" : undefined;
}
