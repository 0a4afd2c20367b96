import { CLOSE, type Closing } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { FrameRateLimiter } from "../../runtime/frame-rate-limiter.ts";
import type { Attachment, Socket } from "../../runtime/ports.ts";

/** A browser can't read the status of a failed upgrade, so the socket is accepted and then closed with `closing`. */
export function refuseSocket({ code, reason }: Closing): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.close(code, reason);
  return new Response(null, { status: 101, webSocket: client });
}

/** Adapts a hibernatable WebSocket, whose own methods throw between its closing and its close event. */
export class HibernatingSocket implements Socket {
  readonly #ctx: DurableObjectState;
  readonly #socket: WebSocket;
  readonly #pingLimiter = new FrameRateLimiter();
  /** Set only where the object answers pings itself. It is stored in the attachment. */
  #pingedAt: number | undefined;

  constructor(ctx: DurableObjectState, socket: WebSocket, pingedAt?: number) {
    this.#ctx = ctx;
    this.#socket = socket;
    this.#pingedAt = pingedAt;
  }

  send(text: string): void {
    try {
      this.#socket.send(text);
    } catch {
      // Closed: the broadcast must continue to the other sockets.
    }
  }

  close({ code, reason }: Closing): void {
    try {
      // A dead peer never completes the close handshake. Without an attachment, the socket is not restored.
      this.#socket.serializeAttachment(null);
      this.#socket.close(code, reason);
    } catch {
      // Already closed.
    }
  }

  attach(attachment: Attachment): void {
    this.#socket.serializeAttachment({ ...attachment, pingedAt: this.#pingedAt });
  }

  getBacklogBytes(): number {
    return this.#socket.bufferedAmount;
  }

  getLastPingTime(): number | undefined {
    return this.#pingedAt ?? this.#ctx.getWebSocketAutoResponseTimestamp(this.#socket)?.getTime();
  }

  /** Sends `pong`, or returns the reason to close the socket instead. */
  answerPing(): Closing | undefined {
    const now = Date.now();
    if (this.#pingLimiter.consume(now) === "flooding") return CLOSE.flooding;
    if (this.getBacklogBytes() > LIMITS.backlogBytes) return CLOSE.behind;
    this.#pingedAt = now;
    this.attach(this.#socket.deserializeAttachment());
    this.send("pong");
    return undefined;
  }
}
