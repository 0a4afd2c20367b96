import type { ClubFrame, ClubUpdate, ClubView, EventView } from "../protocol/club-responses.ts";
import { buildApiUrl } from "./call-api.ts";
import { Connection } from "./connection.ts";
import { ClosedError } from "./errors.ts";

export interface FollowOptions {
  readonly server: string;
  readonly key: string;
  readonly club: string;
  /** One of the club's events, to follow as well. */
  readonly event?: string;
  /** A WebSocket class to use in place of the platform's. */
  readonly WebSocket?: unknown;
  /** Called with the whole club: on each connection, and after each change. */
  onClub?(club: ClubView): void;
  onEvent?(event: EventView): void;
  /** The connection has dropped and is being retried. `onClub` is called after reconnection. */
  onDrop?(): void;
  /** The club has closed the socket permanently. */
  onEnd?(error: ClosedError): void;
}

/** Changed entries retain their positions, and new ones are appended. */
function mergeEntries<Entry>(
  currentView: readonly Entry[],
  changed: readonly Entry[],
  gone: readonly string[],
  getKey: (entry: Entry) => string,
): Entry[] {
  const byKey = new Map([...currentView, ...changed].map((entry) => [getKey(entry), entry]));
  for (const key of gone) byKey.delete(key);
  return [...byKey.values()];
}

function applyUpdate(
  club: ClubView,
  { here, matches, members, tables, gone, events, yourTables = [] }: ClubUpdate,
): ClubView {
  return {
    ...club,
    here,
    matches,
    members: mergeEntries(club.members, members, gone, ({ id }) => id),
    tables: mergeEntries(club.tables, tables, gone, ({ code }) => code),
    ...(events && { events, yourTables }),
  };
}

/**
 * Subscribes to a club's updates, which marks the player as present. It reconnects automatically.
 * Returns a function that unsubscribes.
 */
export function followClub({ server, key, club, event, WebSocket, ...on }: FollowOptions): () => void {
  let currentView: ClubView | undefined;
  function receiveFrame(frame: ClubFrame): void {
    if (frame.type === "event") on.onEvent?.(frame.event);
    else {
      currentView = frame.type === "club" ? frame.club : currentView && applyUpdate(currentView, frame);
      if (currentView) on.onClub?.(currentView);
    }
  }
  const url = buildApiUrl(server, `/clubs/${encodeURIComponent(club)}/socket`).href.replace(/^http/, "ws");
  const connection: Connection = new Connection(url, WebSocket, {
    opened: () => connection.send(JSON.stringify({ type: "hello", playerKey: key, event })),
    received: (text) => receiveFrame(JSON.parse(text)),
    beat: () => undefined,
    dropped: () => on.onDrop?.(),
    ended(closing) {
      connection.close();
      on.onEnd?.(new ClosedError(closing));
    },
  });
  return () => connection.close();
}
