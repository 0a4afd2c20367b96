import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { KeyCheck } from "../domain/player/keys.ts";
import type { AdminCommand } from "../domain/room/admin-commands.ts";
import { canSkipKeyCheck, findVerifiedOwner } from "../domain/room/hello.ts";
import { getSeatIndex } from "../domain/room/people.ts";
import { createRoomState, type RoomPlan } from "../domain/room/plan.ts";
import { type DispatchResult, type Effect, type Input, reduceRoom } from "../domain/room/reducer.ts";
import { buildSummary } from "../domain/room/snapshots.ts";
import type { Identity, RoomContext, RoomState } from "../domain/room/state.ts";
import { getExpiryTime, getNextDeadline, getSilenceTimeoutMs } from "../domain/room/time/deadlines.ts";
import type { Refusal } from "../engine/game.ts";
import type { Hello, Request } from "../protocol/client-frames.ts";
import { CLOSE, createRefusal, isQuotaError } from "../protocol/errors.ts";
import type { RoomSummary } from "../protocol/http.ts";
import { LIMITS } from "../protocol/limits.ts";
import type { RefusedFrame } from "../protocol/server-frames.ts";
import { sendFrame } from "./connections.ts";
import { isTooLarge, parseClientFrame } from "./parse-frame.ts";
import type { RoomPorts, Socket } from "./ports.ts";
import { type MatchHistory, RoomBroadcaster, readMatchHistory } from "./room-broadcaster.ts";
import type { RoomConnection, RoomConnections } from "./room-connections.ts";

const SWEEP_INTERVAL_MS = 5000;
/** The precision of `Attachment.heardAt`. Updating it on every frame would serialise the attachment each time. */
const HEARD_AT_PRECISION_MS = 10_000;
const PRESENCE_RETRY_MS = 1000;

/** The connection that an input came from. */
interface Sender {
  readonly connection: RoomConnection;
  readonly requestId?: string;
  readonly greeting?: { readonly hello: Hello; readonly history: MatchHistory };
}

function drawSeed(): string {
  return bytesToHex(randomBytes(32));
}

function createContext({ game, bot }: RoomPorts, connections: RoomConnections, now: number): RoomContext {
  return { game, bot, now, present: connections.getPresent(), drawSeed };
}

function findEffect<Type extends Effect["type"]>(
  { effects }: DispatchResult,
  type: Type,
): Extract<Effect, { type: Type }> | undefined {
  return effects.find((effect): effect is Extract<Effect, { type: Type }> => effect.type === type);
}

function sendRefusal(connection: RoomConnection, id: string | null, error: RefusedFrame["error"]): void {
  sendFrame(connection, { type: "refused", id, error } satisfies RefusedFrame);
}

/**
 * A room in memory. Every input takes the same path, with no `await` in between: reduce it, store the result, adopt the
 * new state, and perform the effects.
 */
export class RoomHost {
  room: RoomState;
  readonly #ports: RoomPorts;
  readonly #connections: RoomConnections;
  readonly #broadcaster: RoomBroadcaster;
  #sweptAt = 0;

  private constructor(room: RoomState, ports: RoomPorts, connections: RoomConnections) {
    this.room = room;
    this.#ports = ports;
    this.#connections = connections;
    this.#broadcaster = new RoomBroadcaster(connections);
  }

  static create(code: string, plan: RoomPlan, ports: RoomPorts, connections: RoomConnections): RoomHost {
    const context = createContext(ports, connections, ports.now());
    const result = reduceRoom(createRoomState(code, plan, context), { type: "created" }, context);
    ports.store.save(result, undefined);
    const host = new RoomHost(result.room, ports, connections);
    host.#apply(result, context.now);
    return host;
  }

  /** If a crash or a deploy dropped the sockets, the clocks stop as of `room.changedAt`, so no downtime is charged. */
  static resume(room: RoomState, ports: RoomPorts, connections: RoomConnections): RoomHost {
    const host = new RoomHost(room, ports, connections);
    const hasRunningClock = room.play?.clocks.some(({ since }) => since !== null);
    if (hasRunningClock && connections.getPresent().size === 0) host.#updatePresence(room.changedAt);
    // Re-arms an alarm that is overdue, and writes nothing otherwise.
    host.#scheduleAlarm(getNextDeadline(host.room, host.#createContext(ports.now())));
    return host;
  }

  getSummary(): RoomSummary {
    const now = this.#ports.now();
    this.#sweepIfDue(now);
    return buildSummary(this.room, this.#createContext(now));
  }

  accept(socket: Socket): RoomConnection {
    const now = this.#ports.now();
    const connection = this.#connections.accept(socket, { identity: null, heardAt: now });
    this.#scheduleAlarm(getNextDeadline(this.room, this.#createContext(now)));
    return connection;
  }

  /** Returns a promise only for a hello whose `playerKey` must be checked. */
  receive(connection: RoomConnection, message: string | ArrayBuffer): Promise<void> | undefined {
    const now = this.#ports.now();
    const retryAfterMs = this.#ports.rateLimited ? connection.rateLimiter.consume(now) : 0;
    const { identity, heardAt } = connection.state;
    if (identity && now - heardAt >= HEARD_AT_PRECISION_MS) this.#connections.update(connection, { heardAt: now });
    let keyCheck: Promise<void> | undefined;
    if (isTooLarge(message)) this.#connections.close(connection, CLOSE.tooLarge);
    else if (retryAfterMs === "flooding" || connection.pendingInput?.length === LIMITS.frameBurst)
      this.#connections.close(connection, CLOSE.flooding);
    else if (connection.pendingInput) connection.pendingInput.push(message);
    else keyCheck = this.#handleFrame(connection, message, retryAfterMs, now);
    this.#syncPresence(now);
    return keyCheck;
  }

  /** Call it after a connection has been closed from outside the host. */
  handleDisconnect(): void {
    this.#updatePresence(this.#ports.now());
  }

  /** Throws if the result can't be stored. */
  handleAlarm(): void {
    const now = this.#ports.now();
    // An expiring room closes every socket with `CLOSE.expired`, silent ones too.
    if (now < getExpiryTime(this.room)) this.#sweep(now);
    this.#run({ type: "alarm" }, now);
  }

  /** Returns the error if `command` was refused. */
  execute(command: AdminCommand): Refusal | undefined {
    if (command.type === "revoke" || command.type === "merge") this.#ports.keyChecker.invalidate();
    const { size } = this.#connections;
    const result = this.#run({ type: "admin", command }, this.#ports.now());
    if (this.#connections.size < size && !this.room.closed) this.handleDisconnect();
    return findEffect(result, "refuse")?.error;
  }

  #createContext(now: number): RoomContext {
    return createContext(this.#ports, this.#connections, now);
  }

  #run(input: Input, now: number): DispatchResult {
    const result = reduceRoom(this.room, input, this.#createContext(now));
    this.#store(result);
    this.#apply(result, now);
    return result;
  }

  /** No client resends a disconnection, so after a failure the alarm settles the room instead. */
  #updatePresence(now: number): void {
    try {
      this.#run({ type: "presence" }, now);
    } catch (error) {
      this.#ports.logError({ code: "presence-failed", room: this.room.code }, error);
      this.#ports.scheduleAlarm(this.#ports.now() + PRESENCE_RETRY_MS);
    }
  }

  #handleFrame(
    connection: RoomConnection,
    message: string | ArrayBuffer,
    retryAfterMs: number,
    now: number,
  ): Promise<void> | undefined {
    const frame = parseClientFrame(message);
    const id = frame.type === "hello" ? null : frame.id;
    try {
      this.#connections.closeBacklogged();
      this.#sweepIfDue(now);
      this.#syncPresence(now);
      if (!this.#connections.has(connection)) return undefined;
      const { identity } = connection.state;
      if (!identity) {
        const closing = frame.type === "bad" && frame.otherProtocol ? CLOSE.otherProtocol : CLOSE.noHello;
        if (frame.type !== "hello") this.#connections.close(connection, closing);
        else return this.#authenticate(connection, frame);
      } else if (retryAfterMs > 0) {
        const error = createRefusal("too-fast", { limit: LIMITS.framesPerSecond, retryAfterMs });
        sendRefusal(connection, id, { ...error, retryAfterMs });
      } else if (frame.type === "bad") sendRefusal(connection, id, frame.error);
      else if (frame.type === "hello") sendRefusal(connection, id, createRefusal("already-greeted"));
      else this.#handleRequest(connection, identity, frame, now);
    } catch (error) {
      this.#closeOnError(connection, frame.type, error);
    }
    return undefined;
  }

  /** The client reconnects and resends its request, which gives the right response whether or not it was stored. */
  #closeOnError(connection: RoomConnection, during: string, error: unknown): void {
    this.#ports.logError({ code: "server-fault", room: this.room.code, during }, error);
    this.#connections.close(connection, isQuotaError(error) ? CLOSE.overQuota : CLOSE.fault);
  }

  #authenticate(connection: RoomConnection, hello: Hello): Promise<void> | undefined {
    const { token, playerKey } = hello;
    const owner = playerKey === undefined ? undefined : findVerifiedOwner(this.room, token, playerKey);
    if (playerKey !== undefined && !owner) return this.#handleHelloWithKey(connection, hello, playerKey);
    this.#handleHello(connection, hello, owner);
    return undefined;
  }

  /** While `playerKey` is checked, only the frames of this `connection` wait. */
  async #handleHelloWithKey(connection: RoomConnection, hello: Hello, playerKey: string): Promise<void> {
    const pendingInput: (string | ArrayBuffer)[] = [];
    connection.pendingInput = pendingInput;
    const resumeHello = (keyCheck?: KeyCheck): void => {
      connection.pendingInput = undefined;
      if (this.#connections.has(connection)) this.#handleHello(connection, hello, keyCheck);
    };
    try {
      await this.#ports.keyChecker.check(playerKey, resumeHello).catch((error: unknown) => {
        if (!connection.pendingInput || !canSkipKeyCheck(this.room, hello.token)) throw error;
        this.#ports.logError({ code: "player-unreachable", room: this.room.code, during: "hello" }, error);
        resumeHello();
      });
    } catch (error) {
      this.#closeOnError(connection, "hello", error);
    }
    for (const message of pendingInput) void this.receive(connection, message);
    this.#syncPresence(this.#ports.now());
  }

  #handleHello(connection: RoomConnection, hello: Hello, keyCheck?: KeyCheck): void {
    const context = this.#createContext(this.#ports.now());
    const visitor = { ...hello, ...(typeof keyCheck === "string" ? { keyError: keyCheck } : { player: keyCheck }) };
    const result = reduceRoom(this.room, { type: "hello", visitor }, context);
    const admission = findEffect(result, "admit");
    const isSeated = ({ person, watchOnly }: Identity): boolean =>
      !watchOnly && getSeatIndex(result.room, person) !== null;
    if (admission && !this.#connections.reserveSlot(admission.identity, isSeated)) {
      this.#connections.close(connection, CLOSE.full);
      return;
    }
    const greeting = admission && {
      hello,
      history: readMatchHistory(this.#ports.store, this.room, context, hello.recent),
    };
    if (this.#storeOrRefuse(result, connection, { type: "hello", id: null }))
      this.#apply(result, context.now, { connection, greeting });
  }

  #handleRequest(connection: RoomConnection, from: Identity, request: Request, now: number): void {
    const result = reduceRoom(this.room, { type: "request", from, request }, this.#createContext(now));
    if (this.#storeOrRefuse(result, connection, request))
      this.#apply(result, now, { connection, requestId: request.id });
  }

  #storeOrRefuse(
    result: DispatchResult,
    connection: RoomConnection,
    frame: { type: string; id: string | null },
  ): boolean {
    try {
      this.#store(result);
      return true;
    } catch (error) {
      this.#ports.logError({ code: "not-stored", room: this.room.code, during: frame.type }, error);
      sendRefusal(connection, frame.id, createRefusal(isQuotaError(error) ? "over-quota" : "not-stored"));
      return false;
    }
  }

  #store(result: DispatchResult): void {
    if (result.room !== this.room) this.#ports.store.save(result, this.room);
  }

  /** Adopts a stored result and performs its effects. */
  #apply({ room, effects }: DispatchResult, now: number, sender?: Sender): void {
    const previous = this.room;
    this.room = room;
    for (const effect of effects) {
      if (effect.type === "broadcast")
        this.#broadcaster.broadcast(previous, effect, this.#createContext(now), sender?.connection);
      else if (effect.type === "scheduleAlarm") this.#scheduleAlarm(effect.at);
      else if (effect.type === "markSeated") this.#connections.markSeated(effect.person, sender?.connection);
      else if (effect.type === "close")
        this.#connections.closeAll(
          effect.closing,
          ({ identity }) => effect.person === undefined || identity?.person === effect.person,
        );
      else if (effect.type === "revoke")
        this.#connections.closeAll(effect.closing, ({ identity }) => identity !== null && effect.isRevoked(identity));
      else if (effect.type === "logError") this.#ports.logError({ code: effect.code, room: room.code });
      else if (sender) this.#applySenderEffect(sender, effect, now);
    }
    this.#ports.observe?.(room);
  }

  #applySenderEffect({ connection, requestId, greeting }: Sender, effect: Effect, now: number): void {
    if (effect.type === "refuse") sendRefusal(connection, requestId ?? null, effect.error);
    else if (effect.type === "closeSender") this.#connections.close(connection, effect.closing);
    else if (effect.type === "acknowledge")
      this.#broadcaster.sendAcknowledgement(connection, this.room, this.#createContext(now), effect.acknowledgement);
    else if (effect.type === "admit" && greeting) {
      this.#connections.update(connection, {
        identity: effect.identity,
        cameToWatch: greeting.hello.watch,
        heardAt: now,
      });
      this.#broadcaster.sendInitialSnapshot(connection, effect.room, this.#createContext(now), greeting.history);
    }
  }

  #scheduleAlarm(deadline: number): void {
    this.#ports.scheduleAlarm(Math.min(deadline, this.#connections.getHelloDeadline()));
  }

  #syncPresence(now: number): void {
    if (this.#broadcaster.hasPresenceChanged()) this.#updatePresence(now);
  }

  #sweep(now: number): void {
    this.#sweptAt = now;
    this.#connections.sweep(now, getSilenceTimeoutMs(this.room));
  }

  #sweepIfDue(now: number): void {
    if (now - this.#sweptAt < SWEEP_INTERVAL_MS) return;
    this.#sweep(now);
    this.#syncPresence(now);
  }
}
