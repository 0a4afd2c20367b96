import { CLUB_LIMITS } from "./club-limits.ts";

/** Why a club closes a socket, besides the reasons in `CLOSE`. */
export const CLUB_CLOSE = {
  noClub: { code: 4404, reason: "There is no such club, or it is private and you are not a member." },
  onlyHello: { code: 4400, reason: "A club takes one hello, and after that only pings." },
  wrongKey: { code: 4403, reason: "That key is wrong, or has been revoked." },
  full: {
    code: 4409,
    reason: `A club takes ${CLUB_LIMITS.sockets} sockets, and ${CLUB_LIMITS.socketsEach} from one player.`,
  },
} as const;
