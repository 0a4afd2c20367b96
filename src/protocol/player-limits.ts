import { LIMITS } from "./limits.ts";

const MINUTE = 60_000;
export const DAY_MS = 1440 * MINUTE;

export const PLAYER_LIMITS = {
  /** wrangler.toml enforces these three; here they are only parameters of the error message. */
  playersPerMinute: 30,
  guessesPerMinute: 10,
  requestsPerMinute: 600,
  devices: 20,
  deviceLabelLength: 40,
  passkeys: 10,
  linkCodeMs: 10 * MINUTE,
  passkeyChallengeMs: 5 * MINUTE,
  unplayedTurnMs: 5 * MINUTE,
  seats: 200,
  pageItems: LIMITS.pageItems,
  /**
   * In compressed bytes. Beyond it the oldest records are deleted, and their history entries stay.
   */
  replayBytes: 50_000_000,
  localRecordBytes: 4_000_000,
  /** Real records are 11 levels deep, and have at most 30,000 actions and 500,000 items in `localRecordBytes`. */
  localRecordShape: { depth: 32, items: 40_000, totalItems: 600_000 },
  idlePlayerMs: 730 * DAY_MS,
} as const;
