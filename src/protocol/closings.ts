import { OVER_QUOTA } from "./early-refusals.ts";
import { LIMITS, PROTOCOL } from "./limits.ts";

/** The server's WebSocket close codes and reasons. */
export const CLOSE = {
  tooLarge: { code: 1009, reason: `A frame may have at most ${LIMITS.frameBytes} bytes.` },
  fault: { code: 1011, reason: "Something went wrong on the server. Connect again." },
  noHello: { code: 4400, reason: "The first frame must be a valid hello, sent within ten seconds." },
  removed: { code: 4403, reason: "You left this room, or the host removed you." },
  left: { code: 4403, reason: "You left this room." },
  removedByHost: { code: 4403, reason: "You were removed from this room." },
  moved: { code: 4403, reason: "Your place in this room has moved to another device." },
  revoked: { code: 4403, reason: "This device's access has been revoked." },
  playerDeleted: { code: 4403, reason: "This player has been deleted." },
  banned: { code: 4403, reason: "The operator has banned this player." },
  bannedFromClub: { code: 4403, reason: "An organiser has banned you from this club." },
  badPass: { code: 4403, reason: "That link has been used, revoked or cut short, or it has expired." },
  hasSeat: { code: 4403, reason: "This device holds another seat in this room already." },
  unknownToken: { code: 4403, reason: "This room doesn't know that token." },
  sealed: { code: 4403, reason: "Others have yet to play this deal, so nobody can watch." },
  locked: { code: 4403, reason: "This room is locked." },
  noRoom: { code: 4404, reason: "There is no such room." },
  silent: { code: 4408, reason: "Nothing was heard from this socket. Send `ping` every 20 seconds." },
  behind: { code: 4408, reason: "This socket did not read what it was sent. Connect again." },
  full: {
    code: 4409,
    reason: `This room is full: the limit is ${LIMITS.sockets} sockets.`,
  },
  expired: { code: 4410, reason: "This room has expired, or was closed." },
  otherProtocol: { code: 4426, reason: `This server speaks protocol ${PROTOCOL}. Reload the page.` },
  flooding: { code: 4429, reason: `Too many frames: the limit is ${LIMITS.framesPerSecond} a second.` },
  newerRelease: {
    code: 4503,
    reason: "This room was stored by a newer release. It opens once the server is upgraded.",
  },
  overQuota: { code: 4507, reason: OVER_QUOTA.message },
} as const;

/** Another tab has changed a local room. The client reconnects immediately. */
export const OVERTAKEN: Closing = { code: 1012, reason: "The room has moved on elsewhere." };

export interface Closing {
  readonly code: number;
  readonly reason: string;
}
