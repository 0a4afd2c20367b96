import { countWhere } from "../../engine/lists.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { SeatNotice } from "../../protocol/notices.ts";
import { PLAYER_LIMITS } from "../../protocol/player-limits.ts";
import type { PushMessage, PushSubscription } from "../../protocol/players.ts";

export interface Subscription extends PushSubscription {
  /** The server's origin as the browser saw it, used as the VAPID subject. */
  readonly sender: string;
}

/** The push services of Chromium, Firefox, Safari and Edge. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|([\w-]+\.)+(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/**
 * Checks `endpoint` against an allowlist, since a client supplies it and the server posts to it. `alsoAllowed` is an
 * origin.
 */
export function isPushService(endpoint: string, alsoAllowed?: string): boolean {
  if (alsoAllowed && endpoint.startsWith(alsoAllowed.replace(/\/*$/, "/"))) return true;
  return PUSH_HOSTS.test(/^https:\/\/([^/]+)\//.exec(endpoint)?.[1] ?? "");
}

export interface Alert {
  readonly message: PushMessage;
  readonly delayMs: number;
}

/** Returns whether the player's turn has just begun in a correspondence game with other humans. */
function isNewSlowTurn({ yourTurn, turnSeconds, seats }: SeatNotice, known: SeatNotice | undefined): boolean {
  const hasCompany = countWhere(seats, (seat) => seat?.kind === "human") > 1;
  return yourTurn && !known?.yourTurn && hasCompany && (turnSeconds ?? 0) > LIMITS.longestLiveTurnSeconds;
}

/**
 * Returns the push for `notice`, if any. `known` is the room's previous notice. A connected player may have the tab in
 * the background, so a correspondence turn also gets a push if it is unplayed after `unplayedTurnMs`.
 */
export function buildAlert(notice: SeatNotice, known: SeatNotice | undefined): Alert | undefined {
  const { alert, room, game, name, dueAt } = notice;
  if (!alert && !isNewSlowTurn(notice, known)) return undefined;
  // Built field by field, since it passes through a push service and appears on a lock screen.
  return {
    message: { type: alert ?? "turn", room, game, name, dueAt },
    delayMs: alert ? 0 : PLAYER_LIMITS.unplayedTurnMs,
  };
}
