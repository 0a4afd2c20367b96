import type { GamePlugin } from "../../../../src/domain/game-plugin.ts";
import { migrateFromFormat2, migrateGameState, STORAGE_FORMAT } from "../../../../src/domain/room/migrations.ts";
import type { RoomPlan } from "../../../../src/domain/room/plan.ts";
import type { Game } from "../../../../src/engine/game.ts";
import { CLOSE, type Closing, createRefusal, OVERTAKEN } from "../../../../src/protocol/errors.ts";
import { KeyChecker } from "../../../../src/runtime/key-checker.ts";
import { parseClientFrame } from "../../../../src/runtime/parse-frame.ts";
import type { RoomPorts, Socket } from "../../../../src/runtime/ports.ts";
import { type RoomConnection, RoomConnections } from "../../../../src/runtime/room-connections.ts";
import { RoomHost } from "../../../../src/runtime/room-host.ts";
import type { PortMessage } from "../port-socket.ts";
import { getRoomKeyRange, type LocalRoom, openDatabase, STORES, type Transaction } from "./database.ts";
import { LocalStore } from "./local-store.ts";

interface ActiveRoom {
  readonly host: RoomHost;
  readonly store: LocalStore;
  readonly connections: RoomConnections;
}

/** The close code for a room that a tab with a newer release has stored. */
const RELOAD = CLOSE.otherProtocol;
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * One tab's host of a local room. Each event runs in one IndexedDB transaction, which also serializes tabs: it checks
 * the stored version, runs the event and writes the result. Outgoing frames are buffered until it commits.
 */
export class HostedRoom {
  readonly #code: string;
  readonly #findPlugin: (gameId: string) => GamePlugin | undefined;
  readonly #otherTabs: BroadcastChannel;
  #active: ActiveRoom | undefined;
  #lastEvent: Promise<unknown> = Promise.resolve();
  #pendingMessages: [MessagePort, PortMessage][] = [];
  #alarm: { readonly at: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;

  constructor(code: string, findPlugin: (gameId: string) => GamePlugin | undefined) {
    this.#findPlugin = findPlugin;
    this.#code = code;
    this.#otherTabs = new BroadcastChannel(`baize-local-${code}`);
    // An empty event still runs the version check, which unloads a stale room.
    this.#otherTabs.onmessage = () => this.#enqueueInBackground(() => undefined);
  }

  create(game: Game, plan: RoomPlan): Promise<void> {
    return this.#enqueue(() => {
      const [store, connections] = [new LocalStore(), new RoomConnections()];
      this.#active = {
        store,
        connections,
        host: RoomHost.create(this.#code, plan, this.#createPorts(game, store), connections),
      };
    });
  }

  /** `port` carries the same frames as a WebSocket. */
  connect(port: MessagePort): void {
    const socket = this.#createSocket(port);
    let connection: RoomConnection | undefined;
    let isNew = true;
    port.onmessage = ({ data }: MessageEvent<PortMessage>) => {
      if (data === "ping") return port.postMessage("pong");
      this.#enqueue(
        async (transaction) => {
          if (isNew) {
            isNew = false;
            const active = this.#active ?? (await this.#loadRoom(transaction));
            if ("host" in active) connection = active.host.accept(socket);
            else socket.close(active);
          }
          if (!connection || !this.#active?.connections.has(connection)) return;
          if (typeof data === "string") void this.#active.host.receive(connection, data);
          else {
            this.#active.connections.close(connection, data);
            this.#active.host.handleDisconnect();
          }
        },
        () => sendNotStored(port, data),
      ).catch(console.warn);
    };
  }

  #enqueueInBackground(event: () => void): void {
    this.#enqueue(event).catch(console.warn);
  }

  #enqueue(event: (transaction: Transaction) => unknown, onFailure?: () => void): Promise<void> {
    const result = this.#lastEvent.then(async () => {
      try {
        await this.#transact(event);
        // Unloading a room with no connections pauses its timers and its expiry.
        if (this.#active?.connections.size === 0) this.#unloadRoom(OVERTAKEN);
      } catch (error) {
        this.#pendingMessages = [];
        onFailure?.();
        this.#unloadRoom(onFailure ? OVERTAKEN : CLOSE.fault);
        throw error;
      } finally {
        for (const [port, message] of this.#pendingMessages.splice(0)) port.postMessage(message);
      }
    });
    this.#lastEvent = result.catch(() => undefined);
    return result;
  }

  async #transact(event: (transaction: Transaction) => unknown): Promise<void> {
    const transaction = (await openDatabase()).transaction(STORES, "readwrite", { durability: "strict" });
    const runEvent = async (): Promise<boolean> => {
      const stored = await transaction.objectStore("rooms").get(this.#code);
      if (stored?.version !== this.#active?.store.version) this.#unloadRoom(OVERTAKEN);
      const rev = this.#active?.host.room.rev;
      await event(transaction);
      await Promise.all(this.#active?.store.write(transaction, this.#code) ?? []);
      // Loading a room may also write, so only a change of `rev` is broadcast. Otherwise two tabs would loop.
      return rev !== undefined && rev !== this.#active?.host.room.rev;
    };
    const running = runEvent();
    running.catch(() => transaction.error ?? transaction.abort()).catch(() => undefined);
    const [moved] = await Promise.all([running, transaction.done]);
    if (moved) this.#otherTabs.postMessage("moved");
  }

  async #loadRoom(transaction: Transaction): Promise<ActiveRoom | Closing> {
    const stored: LocalRoom | undefined = await transaction.objectStore("rooms").get(this.#code);
    if (!stored) return CLOSE.noRoom;
    const game = this.#findPlugin(stored.summary.game)?.game;
    if (!game || stored.format > STORAGE_FORMAT) return RELOAD;
    const state = JSON.parse(stored.state);
    const room = migrateGameState(stored.format === 2 ? migrateFromFormat2(state) : state, game);
    if (!room) return RELOAD;
    const log = await transaction.objectStore("log").getAll(getRoomKeyRange(this.#code));
    const [store, connections] = [new LocalStore(stored.version, log.flat()), new RoomConnections()];
    this.#active = { store, connections, host: RoomHost.resume(room, this.#createPorts(game, store), connections) };
    return this.#active;
  }

  /** Closes all connections with `closing` and drops the in-memory room. The page reconnects, which reloads it. */
  #unloadRoom(closing: Closing): void {
    this.#active?.connections.closeAll(closing);
    this.#active = undefined;
    clearTimeout(this.#alarm?.timer);
    this.#alarm = undefined;
  }

  #createSocket(port: MessagePort): Socket {
    return {
      send: (text) => this.#pendingMessages.push([port, text]),
      close: (closing) => this.#pendingMessages.push([port, closing]),
      getBacklogBytes: () => 0,
      attach: () => undefined,
      // The worker ends with its page, so a connection never times out.
      getLastPingTime: () => Date.now(),
    };
  }

  #scheduleAlarm(at: number): void {
    const waitMs = at - Date.now();
    if (waitMs > MAX_TIMER_MS || (this.#alarm && this.#alarm.at <= at)) return;
    clearTimeout(this.#alarm?.timer);
    const handleAlarm = (): void => {
      this.#alarm = undefined;
      this.#enqueueInBackground(() => void this.#active?.host.handleAlarm());
    };
    this.#alarm = { at, timer: setTimeout(handleAlarm, waitMs) };
  }

  #createPorts(game: Game, store: LocalStore): RoomPorts {
    return {
      game,
      bot: this.#findPlugin(game.id)?.bot,
      store,
      scheduleAlarm: (at) => this.#scheduleAlarm(at),
      rateLimited: false,
      now: () => Date.now(),
      // Local seats have no player, so there is no key to verify and no outbox recipient.
      keyChecker: new KeyChecker(async () => "invalid"),

      logError: (errorCode, error) => console.error(errorCode, error),
    };
  }
}

function sendNotStored(port: MessagePort, message: PortMessage): void {
  if (typeof message !== "string") return;
  const frame = parseClientFrame(message);
  const id = frame.type === "hello" ? null : frame.id;
  port.postMessage(JSON.stringify({ type: "refused", id, error: createRefusal("not-stored") }));
}
