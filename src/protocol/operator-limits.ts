const HOUR_MS = 3_600_000;

export const OPERATOR_LIMITS = {
  /** A room counts as active for this long after its last report. */
  activeMs: HOUR_MS,
  /** A crashed room reports no disconnections, so its reported presence expires after this long. */
  onlineMs: 6 * HOUR_MS,
  daysShown: 30,
  noticeLength: 300,
  listedPlayers: 1000,
  /** How long an isolate caches the operator's settings. */
  settingsMs: 30_000,
} as const;
