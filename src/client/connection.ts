import ReconnectingWebSocket from "partysocket/ws";

import { CLOSE, type Closing, OVERTAKEN } from "../protocol/closings.ts";
import { fetchOrThrow } from "./call-api.ts";
import { RefusedError } from "./errors.ts";

const PING_INTERVAL_MS = 20_000;
/**
 * After this long without a response the connection is reported as stalled. It stays open, since it
 * may only be slow.
 */
const STALLED_AFTER_MS = 2500;
const RESPONSE_TIMEOUT_MS = 8000;
const UPGRADE_ERROR_INTERVAL_MS = 30_000;

const TRANSIENT_CODES: readonly number[] = [CLOSE.silent.code, CLOSE.flooding.code, CLOSE.fault.code];
/** Close codes after which a reconnection would be refused again. */
const FINAL_CODES: readonly number[] = Object.values(CLOSE)
  .map(({ code }) => code)
  .filter((code) => !TRANSIENT_CODES.includes(code));

interface Handlers {
  opened(): void;
  received(text: string): void;
  /** Returns whether a request is awaiting its response. */
  isWaiting?(): boolean;
  beat(): void;
  stalled?(isStalled: boolean): void;
  dropped(): void;
  ended(closing: Closing): void;
}

/** A WebSocket that reconnects automatically and detects a half-open connection. */
export class Connection {
  readonly #socket: ReconnectingWebSocket;
  readonly #handlers: Handlers;
  readonly #pinger: ReturnType<typeof setInterval>;
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #upgradeErrorFetchedAt = 0;

  constructor(url: string, WebSocket: unknown, handlers: Handlers) {
    this.#handlers = handlers;
    this.#socket = new ReconnectingWebSocket(url, [], {
      WebSocket,
      // Jitter, so that clients don't all reconnect to a restarted server at once.
      minReconnectionDelay: 250 + Math.random() * 500,
      maxReconnectionDelay: 5000,
      connectionTimeout: 10_000,
      maxEnqueuedMessages: 0,
      shouldReconnectOnClose: ({ code }) => code !== OVERTAKEN.code,
    });
    this.#socket.addEventListener("open", () => {
      this.#upgradeErrorFetchedAt = 0;
      handlers.opened();
      // The room applies a shorter timeout to a socket that has pinged.
      this.#socket.send("ping");
    });
    this.#socket.addEventListener("message", ({ data }) => {
      this.#stopWatchdog();
      handlers.stalled?.(false);
      if (data !== "pong") handlers.received(data);
      // This frame may have been in flight before the connection failed.
      if (handlers.isWaiting?.()) this.#startWatchdog();
    });
    this.#socket.addEventListener("close", ({ code, reason }) => {
      this.#stopWatchdog();
      if (FINAL_CODES.includes(code)) handlers.ended({ code, reason });
      else handlers.dropped();
      handlers.stalled?.(false);
      if (code === OVERTAKEN.code) this.#socket.reconnect();
    });
    this.#socket.addEventListener("error", () => void this.#fetchUpgradeError(url));
    this.#pinger = setInterval(() => {
      this.send("ping");
      handlers.beat();
    }, PING_INTERVAL_MS);
  }

  /**
   * Sends `text` and expects a response. It is dropped, not queued, while the socket is
   * disconnected.
   */
  send(text: string): void {
    this.#startWatchdog();
    if (this.#socket.readyState === ReconnectingWebSocket.OPEN) this.#socket.send(text);
  }

  reconnect(): void {
    this.#stopWatchdog();
    this.#socket.reconnect();
  }

  close(): void {
    this.#stopWatchdog();
    clearInterval(this.#pinger);
    this.#socket.close();
  }

  /**
   * A browser can't read the status of a failed upgrade, so this repeats it as a plain HTTP
   * request.
   */
  async #fetchUpgradeError(socketUrl: string): Promise<void> {
    if (Date.now() - this.#upgradeErrorFetchedAt < UPGRADE_ERROR_INTERVAL_MS) return;
    this.#upgradeErrorFetchedAt = Date.now();
    const error = await fetchOrThrow(new URL(socketUrl.replace(/^ws/, "http"))).catch((error: unknown) => error);
    if (error instanceof RefusedError && error.code === "over-quota") this.#handlers.ended(CLOSE.overQuota);
  }

  #startWatchdog(): void {
    if (this.#socket.readyState !== ReconnectingWebSocket.OPEN) return;
    this.#watchdog ??= setTimeout(() => {
      this.#watchdog = setTimeout(() => this.reconnect(), RESPONSE_TIMEOUT_MS - STALLED_AFTER_MS);
      this.#handlers.stalled?.(true);
    }, STALLED_AFTER_MS);
  }

  #stopWatchdog(): void {
    clearTimeout(this.#watchdog);
    this.#watchdog = undefined;
  }
}
