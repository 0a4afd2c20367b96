import { CLOSE, type Closing } from "../../protocol/errors.ts";
import type { Connection, ConnectionRegistry } from "../../runtime/connections.ts";
import type { Attachment, Socket } from "../../runtime/ports.ts";
import type { Env } from "../env.ts";
import { BaseObject, type ObjectStatus } from "./base-object.ts";
import { HibernatingSocket, refuseSocket } from "./sockets.ts";

const NORMAL_CLOSE: Closing = { code: 1000, reason: "" };
/** A closed socket that exceeds both of these resets the object. */
const CLOSED_SOCKET_LIMIT = { frameCount: 1000, durationMs: 5000 };

/**
 * A `BaseObject` with hibernatable WebSockets.
 *
 * A peer that ignores its close frame retains its backlog and can keep sending. The runtime can't drop a single socket,
 * so past a limit the object is reset: the other clients reconnect, and nothing is lost.
 */
export abstract class SocketObject<State extends Attachment, Message> extends BaseObject<Message> {
  protected abstract readonly connections: ConnectionRegistry<State>;

  readonly #bySocket = new WeakMap<WebSocket, { connection: Connection<State>; adapter: HibernatingSocket }>();
  readonly #framesAfterClose = new WeakMap<WebSocket, { count: number; readonly since: number }>();
  #isRestored = false;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    // An auto-response wakes nothing, but can't be rate-limited. Self-hosted, all objects share one thread, so there
    // the object answers pings itself.
    if (!env.DATA_FOLDER || env.RATE_LIMITS === "off")
      ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  /** Returns the reason to refuse every socket, if there is one. */
  protected abstract getRefusal(status: ObjectStatus): Closing | undefined;

  /** Registers a new socket with `connections`. */
  protected abstract onConnect(socket: Socket): Connection<State>;

  protected abstract onMessage(connection: Connection<State>, message: string | ArrayBuffer): Promise<void> | undefined;

  /** Called after a socket has closed. It was not registered if it had been closed here, or if this event woke the object. */
  protected onClose(_wasRegistered: boolean): void {}

  /** The WebSocket upgrade. */
  override fetch(): Response {
    const refusal = this.getRefusal(this.load());
    if (refusal) return refuseSocket(refusal);
    // Allows 3 × maxSockets: authenticated, awaiting hello, and closed but not yet released.
    if (this.ctx.getWebSockets().length >= 3 * this.connections.maxSockets)
      this.ctx.abort("Too many closed sockets have not been released");
    const { 0: client, 1: socket } = new WebSocketPair();
    this.ctx.acceptWebSocket(socket);
    const adapter = new HibernatingSocket(this.ctx, socket);
    this.#bySocket.set(socket, { connection: this.onConnect(adapter), adapter });
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, message: string | ArrayBuffer): Promise<void> | undefined {
    const open = this.#findOpen(socket);
    if (!open) return void this.#countFrameAfterClose(socket);
    if (message !== "ping") return this.onMessage(open.connection, message);
    const closing = open.adapter.answerPing();
    return closing && void this.#drop(open.connection, closing);
  }

  /** The peer hangs until its close frame is answered, and echoing its code throws for 1005 and 1006. */
  override webSocketClose(socket: WebSocket): void {
    this.#drop(this.#findOpen(socket)?.connection, NORMAL_CLOSE);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  protected override load(): ObjectStatus {
    if (this.#isRestored) return super.load();
    this.#isRestored = true;
    this.#restoreSockets();
    try {
      const status = super.load();
      const refusal = this.getRefusal(status);
      if (refusal) this.connections.closeAll(refusal);
      return status;
    } catch (error) {
      this.connections.closeAll(CLOSE.fault);
      throw error;
    }
  }

  #restoreSockets(): void {
    for (const socket of this.ctx.getWebSockets()) {
      const attachment: (State & { pingedAt?: number }) | null = socket.deserializeAttachment();
      if (!attachment) continue;
      const adapter = new HibernatingSocket(this.ctx, socket, attachment.pingedAt);
      // A socket that another release attached in an unknown shape reconnects.
      if (attachment.identity === undefined) adapter.close(CLOSE.fault);
      else this.#bySocket.set(socket, { connection: this.connections.restore(adapter, attachment), adapter });
    }
  }

  #findOpen(socket: WebSocket): { connection: Connection<State>; adapter: HibernatingSocket } | undefined {
    this.load();
    const known = this.#bySocket.get(socket);
    return known && this.connections.has(known.connection) ? known : undefined;
  }

  #drop(connection: Connection<State> | undefined, closing: Closing): void {
    if (connection) this.connections.close(connection, closing);
    this.onClose(connection !== undefined);
  }

  #countFrameAfterClose(socket: WebSocket): void {
    const frames = this.#framesAfterClose.get(socket) ?? { count: 0, since: Date.now() };
    this.#framesAfterClose.set(socket, frames);
    if (++frames.count > CLOSED_SOCKET_LIMIT.frameCount && Date.now() - frames.since > CLOSED_SOCKET_LIMIT.durationMs)
      this.ctx.abort("A closed socket is still sending frames");
  }
}
