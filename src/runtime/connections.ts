import type { Closing } from "../protocol/errors.ts";
import { CLOSE } from "../protocol/errors.ts";
import { LIMITS } from "../protocol/limits.ts";
import { FrameRateLimiter } from "./frame-rate-limiter.ts";
import type { Attachment, Socket } from "./ports.ts";

export interface Connection<State extends Attachment> {
  readonly socket: Socket;
  /** Change it with `ConnectionRegistry.update`, which also attaches it to the socket. */
  state: State;
  readonly rateLimiter: FrameRateLimiter;
  /** Set while the key in its hello is being checked: the frames received since. */
  pendingInput?: (string | ArrayBuffer)[];
  /** Frames that are deferred behind those of seated players. Each is built when it is sent. */
  readonly pendingOutput: (() => object)[];
}

export function flushOutput({ socket, pendingOutput }: Connection<Attachment>): void {
  for (const buildFrame of pendingOutput.splice(0)) socket.send(JSON.stringify(buildFrame()));
}

export function sendFrame(connection: Connection<Attachment>, frame: object): void {
  if (connection.pendingOutput.length > 0) flushOutput(connection);
  connection.socket.send(JSON.stringify(frame));
}

/** The open sockets of one room or club, in order of arrival. */
export class ConnectionRegistry<State extends Attachment> {
  /** Limits the authenticated connections, and separately those that await their hello. */
  readonly maxSockets: number;
  readonly #connections = new Set<Connection<State>>();
  readonly #onChange: (connection: Connection<State>) => void;

  /** `onChange` is called after a connection is restored, updated or closed. */
  constructor(maxSockets: number, onChange: (connection: Connection<State>) => void) {
    this.maxSockets = maxSockets;
    this.#onChange = onChange;
  }

  get size(): number {
    return this.#connections.size;
  }

  [Symbol.iterator](): Iterator<Connection<State>> {
    return this.#connections.values();
  }

  has(connection: Connection<State>): boolean {
    return this.#connections.has(connection);
  }

  listAuthenticated(): Connection<State>[] {
    return [...this].filter(({ state }) => state.identity);
  }

  /** Registers a socket that stayed open during hibernation. */
  restore(socket: Socket, state: State): Connection<State> {
    const connection = { socket, state, rateLimiter: new FrameRateLimiter(), pendingOutput: [] };
    this.#connections.add(connection);
    this.#onChange(connection);
    return connection;
  }

  /** At the limit, the oldest unauthenticated socket is evicted, so that such sockets can't lock anyone out. */
  accept(socket: Socket, state: State): Connection<State> {
    const unauthenticated = [...this].filter((other) => !other.state.identity);
    if (unauthenticated[0] && unauthenticated.length >= this.maxSockets) this.close(unauthenticated[0], CLOSE.full);
    socket.attach(state);
    return this.restore(socket, state);
  }

  update(connection: Connection<State>, changes: Partial<State>): void {
    connection.state = { ...connection.state, ...changes };
    connection.socket.attach(connection.state);
    this.#onChange(connection);
  }

  close(connection: Connection<State>, closing: Closing): void {
    this.#connections.delete(connection);
    flushOutput(connection);
    connection.socket.close(closing);
    this.#onChange(connection);
  }

  closeAll(closing: Closing, isSelected: (state: State) => boolean = () => true): void {
    for (const connection of this) if (isSelected(connection.state)) this.close(connection, closing);
  }

  /** Closes sockets with over `LIMITS.backlogBytes` unsent. Call it between changes: one change may exceed that. */
  closeBacklogged(): void {
    for (const connection of this)
      if (connection.socket.getBacklogBytes() > LIMITS.backlogBytes) this.close(connection, CLOSE.behind);
  }

  /** Closes sockets that are backlogged, late with their hello, or silent for `silenceTimeoutMs`. */
  sweep(now: number, silenceTimeoutMs: number): void {
    this.closeBacklogged();
    for (const connection of this) {
      const { identity, heardAt } = connection.state;
      if (identity) {
        const pingedAt = connection.socket.getLastPingTime();
        const timeoutMs = pingedAt ? silenceTimeoutMs : LIMITS.silenceWithoutPingsMs;
        if (now - Math.max(heardAt, pingedAt ?? 0) > timeoutMs) this.close(connection, CLOSE.silent);
      } else if (now >= heardAt + LIMITS.helloMs) {
        // With `pendingInput`, the hello did arrive, so the close code must be one that reconnects.
        this.close(connection, connection.pendingInput ? CLOSE.fault : CLOSE.noHello);
      }
    }
  }

  /** Returns when the oldest unauthenticated socket times out, or Infinity if there is none. */
  getHelloDeadline(): number {
    for (const { state } of this) if (!state.identity) return state.heardAt + LIMITS.helloMs;
    return Number.POSITIVE_INFINITY;
  }
}
