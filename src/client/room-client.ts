import type { Command } from "../protocol/client-frames.ts";
import type { Closing } from "../protocol/closings.ts";
import { createTooLargeRefusal } from "../protocol/early-refusals.ts";
import { LIMITS, PROTOCOL } from "../protocol/limits.ts";
import type { RefusedFrame } from "../protocol/server-frames.ts";
import { buildApiUrl } from "./call-api.ts";
import { Connection } from "./connection.ts";
import { ClosedError, OfflineError, RefusedError } from "./errors.ts";
import { requireRoomCode } from "./http.ts";
import { mergeFrame } from "./merge-frame.ts";
import { createRequestId, newToken } from "./secrets.ts";
import type { ActionOf, Snapshot } from "./types.ts";

export interface JoinOptions {
  /** The server's address, such as `http://127.0.0.1:8787`. */
  readonly server: string;
  /** A room code as user input, or a whole invite link. */
  readonly code: string;
  readonly name?: string;
  /** The token of an earlier session reclaims its seat. By default a new one is generated. */
  readonly token?: string;
  readonly watch?: boolean;
  /** Ties the seat to a player, and opens a seat that is theirs. */
  readonly playerKey?: string;
  /** From `makePass` on another device: transfers that participant to this token. */
  readonly pass?: string;
  /** Ends with close code 4403 unless the room knows the token, in place of joining as someone new. */
  readonly returning?: boolean;
  /** Shows and records the seat as a program's. */
  readonly bot?: boolean;
  /** Asks for `recent` with the first snapshot of each connection. */
  readonly recent?: boolean;
  /** A WebSocket class to use in place of the platform's. */
  readonly WebSocket?: unknown;
}

export type ConnectionStatus = "connecting" | "open" | "reconnecting" | "closed";

/** Every 40 seconds, for the first 15 minutes without a frame. */
const ROLL_CALL = { pingInterval: 2, maxPingCount: 45 };

const JOIN_TIMEOUT_MS = 30_000;

interface Pending<Id> {
  readonly id: string;
  readonly body:
    | { type: "command"; command: Command }
    | { type: "act"; action: ActionOf<Id> }
    | { type: "act"; actions: readonly ActionOf<Id>[] };
  readonly resend: boolean;
  /**
   * Serialised when the request reaches the head of the queue, so that a resend can't apply to a
   * later position.
   */
  text?: string;
  resolve(snapshot: Snapshot<Id>): void;
  reject(error: Error): void;
}

/**
 * A session in a room. It reconnects automatically and sends one request at a time, resending it
 * until it is acknowledged; the server applies it once.
 */
export class RoomClient<Id = unknown> {
  readonly token: string;
  status: ConnectionStatus = "connecting";
  /** The socket is open, but a frame has had no response for 2.5 seconds. */
  stalled = false;
  /** Undefined until the first frame arrives. */
  snapshot: Snapshot<Id> | undefined;
  /** Why the status is `closed`. */
  error: ClosedError | RefusedError | undefined;

  readonly #connection: Connection;
  readonly #queue: Pending<Id>[] = [];
  readonly #snapshotListeners = new Set<(snapshot: Snapshot<Id>) => void>();
  readonly #statusListeners = new Set<(status: ConnectionStatus) => void>();
  readonly #stallListeners = new Set<(stalled: boolean) => void>();
  #watch: boolean | undefined;
  #idlePingCount = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor({ server, code, token = newToken(), watch, WebSocket, ...rest }: JoinOptions) {
    this.token = token;
    this.#watch = watch;
    const { name, playerKey, pass, returning, bot, recent } = rest;
    const hello = { type: "hello", protocol: PROTOCOL, token, name, playerKey, pass, returning, bot, recent };
    const url = buildApiUrl(server, `/rooms/${requireRoomCode(code)}/socket`).href.replace(/^http/, "ws");
    this.#connection = new Connection(url, WebSocket, {
      opened: () => this.#connection.send(JSON.stringify({ ...hello, watch: this.#watch })),
      received: (text) => this.#receive(JSON.parse(text)),
      isWaiting: () => this.#queue.length > 0,
      stalled: (stalled) => this.#setStalled(stalled),
      beat: () => this.#sendRollCallIfIdle(),
      dropped: () => this.#setStatus(this.snapshot ? "reconnecting" : "connecting"),
      ended: (closing: Closing) => this.#end(new ClosedError(closing)),
    });
  }

  /**
   * Makes a move. Resolves with the resulting snapshot once it is stored; rejects with a
   * `RefusedError`.
   */
  act(action: ActionOf<Id>): Promise<Snapshot<Id>> {
    return this.#request({ type: "act", action });
  }

  /** Makes up to 16 moves atomically. Only the last may reveal a hidden card. */
  actTogether(actions: readonly ActionOf<Id>[]): Promise<Snapshot<Id>> {
    return this.#request({ type: "act", actions });
  }

  /**
   * With `resend: false` it rejects with an `OfflineError` if the connection is down or drops, so
   * it is never applied late.
   */
  command(command: Command, { resend = true }: { readonly resend?: boolean } = {}): Promise<Snapshot<Id>> {
    const response = this.#request({ type: "command", command }, resend);
    if (command.type === "sit" && this.#watch) {
      // A spectator who takes a seat must reconnect to it, even if the response is lost.
      this.#watch = undefined;
      response.catch(() => {
        this.#watch = true;
      });
    }
    return response;
  }

  /**
   * Resolves with the current snapshot if it satisfies `test`, or else with the first one that
   * does.
   */
  until(test: (snapshot: Snapshot<Id>) => boolean): Promise<Snapshot<Id>> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.snapshot && test(this.snapshot)) resolve(this.snapshot);
        else if (this.error) reject(this.error);
        else return;
        for (const stop of stops) stop();
      };
      const stops = [this.onSnapshot(check), this.onStatus(check)];
      check();
    });
  }

  /** Returns a function that removes `listener`. */
  onSnapshot(listener: (snapshot: Snapshot<Id>) => void): () => void {
    this.#snapshotListeners.add(listener);
    return () => this.#snapshotListeners.delete(listener);
  }

  onStatus(listener: (status: ConnectionStatus) => void): () => void {
    this.#statusListeners.add(listener);
    return () => this.#statusListeners.delete(listener);
  }

  onStall(listener: (stalled: boolean) => void): () => void {
    this.#stallListeners.add(listener);
    return () => this.#stallListeners.delete(listener);
  }

  /** Checks the connection now, for a caller who knows that the network has changed or the device has woken. */
  wake(): void {
    if (this.status === "open") this.#connection.send("ping");
    else if (this.status === "reconnecting") this.#connection.reconnect();
  }

  /** Disconnects and keeps the seat. The `leave` command gives it up. */
  close(reason = "The client was closed."): void {
    this.#end(new ClosedError({ code: 1000, reason }));
  }

  #request(body: Pending<Id>["body"], resend = true): Promise<Snapshot<Id>> {
    return new Promise((resolve, reject) => {
      if (this.error) throw this.error;
      if (!resend && (this.status !== "open" || this.stalled)) throw new OfflineError();
      const id = createRequestId();
      const largestFrame = JSON.stringify({ ...body, id, step: Number.MAX_SAFE_INTEGER });
      if (new TextEncoder().encode(largestFrame).length > LIMITS.frameBytes) {
        throw new RefusedError(createTooLargeRefusal(LIMITS.frameBytes));
      }
      if (this.#queue.push({ id, body, resend, resolve, reject }) === 1) this.#sendNext();
    });
  }

  #sendNext(): void {
    clearTimeout(this.#retry);
    const next = this.#queue[0];
    if (!next || !this.snapshot) return;
    const step = next.body.type === "act" ? this.snapshot.you.step : undefined;
    next.text ??= JSON.stringify({ ...next.body, id: next.id, step });
    if (this.status === "open") this.#connection.send(next.text);
  }

  #receive(frame: Snapshot<Id> | RefusedFrame): void {
    if (this.error) return;
    if (frame.type === "refused") this.#handleRefusal(frame);
    else if (frame.type === "snapshot") this.#advance(frame);
  }

  #advance(frame: Snapshot<Id>): void {
    const resync = this.status !== "open";
    if (frame.rev !== this.snapshot?.rev || resync) this.#idlePingCount = 0;
    const snapshot = mergeFrame(this.snapshot, frame, resync);
    // A spectator who was assigned a seat must reconnect to it.
    if (frame.you.seat !== null) this.#watch = undefined;
    this.snapshot = snapshot;
    const isAcknowledged = frame.ack !== undefined && frame.ack === this.#queue[0]?.id;
    if (isAcknowledged) this.#queue.shift()?.resolve(snapshot);
    const mustSend = (isAcknowledged || resync) && this.#queue.length > 0;
    this.#setStatus("open");
    if (mustSend) this.#sendNext();
    for (const listener of this.#snapshotListeners) listener(snapshot);
  }

  #handleRefusal({ id, error }: RefusedFrame): void {
    if (this.status !== "open") this.#end(new RefusedError(error));
    else if (id !== this.#queue[0]?.id) return;
    else if (error.code === "too-fast") this.#retry = setTimeout(() => this.#sendNext(), error.retryAfterMs);
    else {
      this.#queue.shift()?.reject(new RefusedError(error));
      this.#sendNext();
    }
  }

  /** A hibernating room can't detect a dead socket, so a waiting client wakes it periodically. */
  #sendRollCallIfIdle(): void {
    this.#idlePingCount++;
    if (this.#idlePingCount % ROLL_CALL.pingInterval !== 0 || this.#idlePingCount > ROLL_CALL.maxPingCount) return;
    if (this.status !== "open" || !this.snapshot || this.#queue.length > 0) return;
    const { you, room } = this.snapshot;
    if (you.seat === null || room.toAct.includes(you.seat)) return;
    if (room.seats.some((seat, index) => index !== you.seat && seat?.kind === "human" && seat.online)) {
      this.command({ type: "rollCall" }).catch(() => undefined);
    }
  }

  #rejectNonResendable(): void {
    for (const pending of this.#queue.splice(0)) {
      if (pending.resend) this.#queue.push(pending);
      else pending.reject(new OfflineError());
    }
  }

  #setStalled(stalled: boolean): void {
    if (this.stalled === stalled) return;
    this.stalled = stalled;
    for (const listener of this.#stallListeners) listener(stalled);
  }

  #setStatus(status: ConnectionStatus): void {
    if (this.status === status || this.status === "closed") return;
    this.status = status;
    if (status === "reconnecting") this.#rejectNonResendable();
    for (const listener of this.#statusListeners) listener(status);
  }

  #end(error: ClosedError | RefusedError): void {
    if (this.error) return;
    this.error = error;
    clearTimeout(this.#retry);
    this.#setStatus("closed");
    this.#connection.close();
    for (const pending of this.#queue.splice(0)) pending.reject(error);
  }
}

async function waitForFirstSnapshot<Id>(client: RoomClient<Id>, server: string): Promise<RoomClient<Id>> {
  const timeoutTimer = setTimeout(
    () => client.close(`${server} did not answer in ${JOIN_TIMEOUT_MS / 1000} seconds.`),
    JOIN_TIMEOUT_MS,
  );
  await client.until(() => true).finally(() => clearTimeout(timeoutTimer));
  return client;
}

/**
 * Connects, and resolves after the first snapshot. `Id` types the actions and views:
 * `joinRoom<"canasta">`.
 */
export async function joinRoom<Id = unknown>(options: JoinOptions): Promise<RoomClient<Id>> {
  return waitForFirstSnapshot(new RoomClient<Id>(options), options.server);
}
