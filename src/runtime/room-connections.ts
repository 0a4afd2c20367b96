import type { Identity } from "../domain/room/state.ts";
import { CLOSE } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Connection, ConnectionRegistry } from "./connections.ts";
import type { Attachment } from "./ports.ts";

export interface RoomAttachment extends Attachment<Identity> {
  /** Its hello had `watch`, and it has not been given a seat since. */
  readonly cameToWatch?: boolean;
}

export type RoomConnection = Connection<RoomAttachment>;

/** A room's connections, with the rules for presence and for sharing `LIMITS.sockets` between seats and watchers. */
export class RoomConnections extends ConnectionRegistry<RoomAttachment> {
  #present: ReadonlySet<number> | undefined;

  constructor() {
    super(LIMITS.sockets, () => {
      this.#present = undefined;
    });
  }

  /** Returns the ids of the connected people. A `watchOnly` connection does not make its person present. */
  getPresent(): ReadonlySet<number> {
    this.#present ??= new Set(
      [...this].flatMap(({ state: { identity } }) => (identity && !identity.watchOnly ? identity.person : [])),
    );
    return this.#present;
  }

  /**
   * Handles the seating of the watcher `person`. A connection with `cameToWatch` may be on a shared screen, so it gets
   * the hand only if it is `requester`, or is the newest and the person has no other kind.
   */
  markSeated(person: number, requester?: RoomConnection): void {
    const own = [...this].filter(({ state: { identity } }) => identity?.person === person && !identity.watchOnly);
    const seated =
      own.find((other) => other === requester) ?? own.find(({ state }) => !state.cameToWatch) ?? own.at(-1);
    for (const connection of own.filter(({ state }) => state.cameToWatch))
      this.update(
        connection,
        connection === seated ? { cameToWatch: false } : { identity: { person, watchOnly: true } },
      );
  }

  /**
   * Returns whether `newcomer` can be authenticated. At the limit, a seated one evicts the newest watcher, or else a
   * socket of the person who has the most.
   */
  reserveSlot(newcomer: Identity, isSeated: (identity: Identity) => boolean): boolean {
    const authenticated = this.listAuthenticated();
    if (authenticated.length < this.maxSockets) return true;
    if (!isSeated(newcomer)) return false;
    const byPerson = Map.groupBy(authenticated, ({ state }) => state.identity?.person);
    const [largestGroup] = [...byPerson.values()].sort((a, b) => b.length - a.length);
    const evicted =
      authenticated.findLast(({ state: { identity } }) => identity && !isSeated(identity)) ?? largestGroup?.[0];
    if (evicted) this.close(evicted, CLOSE.full);
    return true;
  }
}
