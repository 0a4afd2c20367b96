const MINUTE = 60_000;
const DAY = 1440 * MINUTE;

export const CLUB_LIMITS = {
  nameLength: 60,
  notesLength: 500,
  members: 1000,
  bans: 500,
  tables: 50,
  houseTables: 100,
  houseTablesEach: 3,
  sockets: 1000,
  socketsEach: 10,
  seasons: 100,
  webhooks: 5,
  webhookUrlLength: 500,
  /** With the outbox's back-off, these attempts span about a day. */
  webhookAttempts: 36,
  /** Scheduled or running at the same time. */
  openEvents: 5,
  fewestEntrants: 4,
  mostEntrants: 64,
  rounds: 20,
  /** Replacements and corrections in one event. */
  changes: 200,
  startsWithinMs: 90 * DAY,
  /** A table is unlisted after this long without an update. Its matches still count. */
  quietLobbyMs: 60 * MINUTE,
  quietMatchMs: DAY,
  dailyEntries: 200_000,
  /** Equal to a room's retention of its records. */
  dailyKeptMs: 90 * DAY,
  pageItems: 100,
} as const;
