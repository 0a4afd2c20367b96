import type { Change } from "../../domain/club/change.ts";
import { ClubDelta } from "../../domain/club/delta.ts";
import { buildEventView, ClubViews } from "../../domain/club/views.ts";
import { CLOSE } from "../../protocol/closings.ts";
import { CLUB_CLOSE } from "../../protocol/club-closings.ts";
import { CLUB_LIMITS } from "../../protocol/club-limits.ts";
import type { ClubFrame } from "../../protocol/club-responses.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Connection, ConnectionRegistry, sendFrame } from "../../runtime/connections.ts";
import type { Attachment } from "../../runtime/ports.ts";

/** `event` is the id of the event whose page is open. */
export interface ClubIdentity {
  readonly player: string;
  readonly device: string;
  readonly event?: string;
}

export type ClubAttachment = Attachment<ClubIdentity>;
export type ClubConnection = Connection<ClubAttachment>;

/** Changes are batched for this long, so that many arrivals cost each page a few frames, not one for each. */
const BATCH_MS = 200;

/** Sends a club's changes to its open pages. Access is checked at each send, so a removed member gets nothing more. */
export class ClubBroadcaster {
  readonly connections = new ConnectionRegistry<ClubAttachment>(CLUB_LIMITS.sockets, (connection) => {
    const { identity } = connection.state;
    if (identity && !this.connections.has(connection)) this.markPlayerChanged(identity.player);
  });
  readonly #readClub: () => Change | undefined;
  /** Not stored: a reset also drops the sockets, and a page that reconnects is sent the whole club. */
  #delta: ClubDelta | undefined;

  constructor(readClub: () => Change | undefined) {
    this.#readClub = readClub;
  }

  createViews(current: Change): ClubViews {
    return new ClubViews(current, new Set([...this.connections].flatMap(({ state }) => state.identity?.player ?? [])));
  }

  subscribe(connection: ClubConnection, identity: ClubIdentity): void {
    const current = this.#readClub();
    const { player, event } = identity;
    if (this.#isFull(player)) this.connections.sweep(Date.now(), LIMITS.silenceMs);
    if (current?.club.banned.includes(player) && !current.canSee(player))
      this.connections.close(connection, CLOSE.bannedFromClub);
    else if (!current?.canSee(player)) this.connections.close(connection, CLUB_CLOSE.noClub);
    else if (this.#isFull(player)) this.connections.close(connection, CLUB_CLOSE.full);
    if (!current || !this.connections.has(connection)) return;
    this.connections.update(connection, { identity: identity, heardAt: Date.now() });
    sendFrame(connection, { type: "club", club: this.createViews(current).buildView(player) } satisfies ClubFrame);
    if (event) this.#sendEvent(current, event, [connection]);
    this.markPlayerChanged(player);
  }

  /** `player` has connected, disconnected or been renamed. */
  markPlayerChanged(player: string): void {
    this.#getDelta().members.add(player);
  }

  addChange(change: Change): void {
    const { banned } = change.club;
    if (banned !== change.before.banned)
      this.connections.closeAll(
        CLOSE.bannedFromClub,
        ({ identity }) => identity !== null && banned.includes(identity.player),
      );
    if (change.club !== change.before || change.roles.size + change.events.size > 0) this.#getDelta().add(change);
  }

  #flush(): void {
    this.connections.sweep(Date.now(), LIMITS.silenceMs);
    const delta = this.#delta;
    this.#delta = undefined;
    const current = this.connections.size > 0 ? this.#readClub() : undefined;
    if (!delta || !current) return;
    if (delta.isWhole || delta.roles.size > 0)
      this.connections.closeAll(CLUB_CLOSE.noClub, ({ identity }) => {
        const mayHaveLostAccess = identity && (delta.isWhole || delta.roles.has(identity.player));
        return Boolean(mayHaveLostAccess && !current.canSee(identity.player));
      });
    const views = this.createViews(current);
    const update = views.buildUpdate(delta);
    const updateJson = JSON.stringify(update);
    for (const connection of this.connections) {
      const player = connection.state.identity?.player;
      if (!player) continue;
      const yourTables = update.events ? views.listTableCalls(player) : [];
      if (delta.isWhole || delta.roles.has(player))
        sendFrame(connection, { type: "club", club: views.buildView(player) } satisfies ClubFrame);
      else if (yourTables.length > 0) sendFrame(connection, { ...update, yourTables } satisfies ClubFrame);
      else connection.socket.send(updateJson);
    }
    for (const id of delta.events) this.#sendEvent(current, id, [...this.connections]);
  }

  #isFull(player: string): boolean {
    const subscribed = this.connections.listAuthenticated();
    const own = subscribed.filter(({ state }) => state.identity?.player === player);
    return subscribed.length >= CLUB_LIMITS.sockets || own.length >= CLUB_LIMITS.socketsEach;
  }

  #getDelta(): ClubDelta {
    if (!this.#delta) setTimeout(() => this.#flush(), BATCH_MS);
    this.#delta ??= new ClubDelta();
    return this.#delta;
  }

  #sendEvent({ context }: Change, id: string, connections: readonly ClubConnection[]): void {
    const followers = connections.filter(({ state }) => state.identity?.event === id);
    const event = followers.length > 0 && context.loadEvent(id);
    if (!event) return;
    const json = JSON.stringify({ type: "event", event: buildEventView(event, context.members) } satisfies ClubFrame);
    for (const { socket } of followers) socket.send(json);
  }
}
