export const PROTOCOL = 1;
export const API_PREFIX = "/api/v1";

const SECOND = 1000;
const DAY = 86_400 * SECOND;

export const LIMITS = {
  frameBytes: 8 * 1024,
  bodyBytes: 16 * 1024,
  nameLength: 24,
  roomNameLength: 60,
  actionsPerFrame: 16,
  chatLength: 500,
  framesPerSecond: 20,
  frameBurst: 60,
  /** wrangler.toml enforces these two; here they are only parameters of the error message. */
  roomsPerMinute: 30,
  lookupsPerMinute: 300,
  sockets: 200,
  /** The maximum of unsent bytes for one socket, beyond the network's buffers. */
  backlogBytes: 256 * 1024,
  helloMs: 10 * SECOND,
  /** Browsers slow a background tab's timers to one a minute. */
  silenceMs: 75 * SECOND,
  /** Applies while a game's own clock runs, which would penalise a disconnected player. */
  silenceOnTheClockMs: 30 * SECOND,
  /** Applies to a socket that has never pinged, since it may be idle by design. */
  silenceWithoutPingsMs: 600 * SECOND,
  hostAwayMs: 30 * SECOND,
  standInAfterMs: 60 * SECOND,
  nudgeAfterMs: 60 * SECOND,
  nudgeGraceMs: 60 * SECOND,
  passMs: 600 * SECOND,
  /** A game with longer turns is played by correspondence. */
  longestLiveTurnSeconds: 3600,
  longestTurnSeconds: 7 * 86_400,
  unusedRoomMs: DAY,
  namedLobbyMs: 30 * DAY,
  idleRoomMs: 90 * DAY,
  rememberedIds: 16,
  /**
   * The number of command receipts that a room retains. Actions need none: a stale one is refused
   * by its `step`.
   */
  rememberedCommands: 4000,
  chatLines: 30,
  /** In UTF-16 code units. Only lines of many long emoji reach it before there are 30. */
  chatUnits: 16_000,
  matchNotes: 100,
  recentSteps: 300,
  pageItems: 200,
} as const;

/** Returns whether a game with a turn clock of `turnSeconds` is played by correspondence. */
export function isCorrespondenceClock(turnSeconds: number | null): boolean {
  return (turnSeconds ?? 0) > LIMITS.longestLiveTurnSeconds;
}
