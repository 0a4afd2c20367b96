import type { GamePlugin } from "./domain/game-plugin.ts";
import type { AdminCommand } from "./domain/room/admin-commands.ts";
import type { RecordHead } from "./domain/room/change.ts";
import { migrateGameState } from "./domain/room/migrations.ts";
import { findPersonByPlayer } from "./domain/room/people.ts";
import type { RoomPlan } from "./domain/room/plan.ts";
import { getRoomStatus, type RoomState } from "./domain/room/state.ts";
import { isSealed } from "./domain/room/time/deadlines.ts";
import { findTokenHolder } from "./domain/room/tokens.ts";
import type { ObjectStatus } from "./objects/base/base-object.ts";
import { logError } from "./objects/base/log.ts";
import { streamText } from "./objects/base/rpc.ts";
import { SocketObject } from "./objects/base/socket-object.ts";
import type { RoomApi } from "./objects/interfaces.ts";
import { RoomReporter } from "./objects/room/reporter.ts";
import { ROOM_SCHEMA, readState } from "./objects/room/schema.ts";
import { SqliteRoomStore } from "./objects/room/store.ts";
import { checkKey, getCompetition, getPlayer } from "./objects/stubs.ts";
import { ApiError, CLOSE, type Closing, createError } from "./protocol/errors.ts";
import type { RoomSummary } from "./protocol/http.ts";
import type { AddressedNotice } from "./protocol/notices.ts";
import { hashSecret } from "./records/hash.ts";
import { KeyChecker } from "./runtime/key-checker.ts";
import type { OutboxEntry } from "./runtime/outbox.ts";
import type { RoomPorts, Socket } from "./runtime/ports.ts";
import { type RoomAttachment, type RoomConnection, RoomConnections } from "./runtime/room-connections.ts";
import { RoomHost } from "./runtime/room-host.ts";

/** One room. `src/domain/room` decides what happens in it, and `RoomHost` carries that out and schedules its alarm. */
export abstract class RoomObject extends SocketObject<RoomAttachment, AddressedNotice> implements RoomApi {
  protected abstract readonly games: readonly GamePlugin[];
  protected readonly schema = ROOM_SCHEMA;
  protected readonly connections = new RoomConnections();
  readonly #store = new SqliteRoomStore(this.database, this.outbox, (write) => this.createStorage(write));
  readonly #reporter = this.env.BAIZE_ADMIN_KEY ? new RoomReporter(this.database) : undefined;
  readonly #keyChecker = new KeyChecker((key) => checkKey(this.env, key, `room:${this.#host?.room.code}`));
  #host: RoomHost | undefined;

  create(code: string, plan: RoomPlan): boolean {
    const plugin = this.#findPlugin(plan.game);
    if (!plugin) throw new Error(`Unknown plan.game "${plan.game}"`);
    if (this.#host) {
      const { club } = this.#host.room.cold.arrangement;
      return club?.tag !== undefined && club.id === plan.club?.id && club.tag === plan.club.tag;
    }
    this.#host = RoomHost.create(code, plan, this.#createPorts(plugin), this.connections);
    return true;
  }

  getSummary(): RoomSummary {
    return this.#requireOpenHost().getSummary();
  }

  async getRecord(match: number, credential?: string): Promise<ReadableStream<Uint8Array>> {
    await this.#assertUnlocked(credential);
    this.#assertRecordAvailable(match);
    return streamText(this.#store.readRecord(match));
  }

  async getRecordHead(match: number, credential?: string): Promise<RecordHead> {
    await this.#assertUnlocked(credential);
    this.#assertRecordAvailable(match);
    return this.#store.readRecordHead(match);
  }

  async adoptSeat(token: string, playerKey: string): Promise<boolean> {
    if (!this.#host || this.isDeleted()) return false;
    return this.#keyChecker.check(
      playerKey,
      (owner) => typeof owner !== "string" && !this.#requireOpenHost().execute({ type: "adopt", token, owner }),
    );
  }

  execute(command: AdminCommand): void {
    const error = this.#requireOpenHost().execute(command);
    if (error) throw new ApiError(error);
    this.scheduleAlarm();
  }

  protected override onLoad(): "newer" | undefined {
    const stored = readState<RoomState>(this.database);
    const plugin = this.#findPlugin(stored.game);
    const room = plugin && migrateGameState(stored, plugin.game);
    if (!plugin || !room) return "newer";
    this.#store.loadChunk();
    this.#reporter?.resume(room, this.connections.getPresent());
    this.#host = RoomHost.resume(room, this.#createPorts(plugin), this.connections);
    return undefined;
  }

  protected override onAlarm(): void {
    this.#host?.handleAlarm();
  }

  protected override isDeleted(): boolean {
    return this.#host?.room.closed === true;
  }

  protected override onDelete(): void {
    this.#host = undefined;
  }

  protected override deliver({ message }: OutboxEntry<AddressedNotice>): Promise<void> {
    return "player" in message
      ? getPlayer(this.env, message.player).call("receive", message.notice, message.player)
      : getCompetition(this.env, message.club).call("receive", message.notice);
  }

  protected getRefusal(status: ObjectStatus): Closing | undefined {
    if (status === "newer") return CLOSE.newerRelease;
    return status === "absent" || this.isDeleted() ? CLOSE.noRoom : undefined;
  }

  protected onConnect(socket: Socket): RoomConnection {
    return this.#requireOpenHost().accept(socket);
  }

  protected onMessage(connection: RoomConnection, message: string | ArrayBuffer): Promise<void> | undefined {
    return this.#host?.receive(connection, message);
  }

  protected override onClose(wasRegistered: boolean): void {
    if (!wasRegistered) this.#reporter?.invalidate();
    this.#host?.handleDisconnect();
  }

  #findPlugin(id: string): GamePlugin | undefined {
    return this.games.find(({ game }) => game.id === id);
  }

  #requireOpenHost(): RoomHost {
    if (!this.#host || this.isDeleted()) throw createError("no-such-room");
    return this.#host;
  }

  /** A locked room serves an outside request only if `credential` is the token or the key of someone in it. */
  async #assertUnlocked(credential: string | undefined): Promise<void> {
    const room = this.#host?.room;
    if (credential === undefined || !room?.locked || findTokenHolder(room, hashSecret(credential))) return;
    const owner = await checkKey(this.env, credential);
    if (typeof owner === "string" || !findPersonByPlayer(room, owner.id)) throw createError("room-locked");
  }

  #assertRecordAvailable(match: number): void {
    const room = this.#host?.room;
    if (!room) throw createError("no-such-room");
    if (match > room.match) throw createError("no-such-match");
    if (match === room.match && getRoomStatus(room) !== "finished") throw createError("not-finished");
    if (isSealed(room, Date.now())) throw createError("sealed");
  }

  #createPorts({ game, bot }: GamePlugin): RoomPorts {
    return {
      game,
      bot,
      store: this.#store,
      rateLimited: this.env.RATE_LIMITS !== "off",
      now: () => Date.now(),
      scheduleAlarm: (deadline) => this.scheduleAlarm(deadline),
      keyChecker: this.#keyChecker,
      observe: (room) => this.#reporter?.observe(room, this.connections.getPresent()),
      logError,
    };
  }
}
