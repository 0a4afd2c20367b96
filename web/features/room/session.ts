import { batch, type Signal, signal } from "@preact/signals";
import { ClosedError } from "../../../src/client/errors.ts";
import type { ConnectionStatus } from "../../../src/client/room-client.ts";
import { newToken } from "../../../src/client/secrets.ts";
import type { Snapshot } from "../../../src/client/types.ts";
import type { Command } from "../../../src/protocol/client-frames.ts";
import { getCloseName, isRefusal, showError } from "../../kit/network/errors.ts";
import { t } from "../../kit/page/locales/index.ts";
import {
  createStoredRoom,
  deleteStoredRoom,
  loadRoom,
  type StoredRoom,
  updateStoredRoom,
} from "../../kit/room/stored-rooms.ts";
import type { RoomConnection, RoomTransport } from "../../kit/room/transport.ts";
import { checkRelease } from "../../kit/routing/release.ts";
import { loadName, verifyPlayer } from "../../kit/session/identity.ts";
import type { Clock } from "../../kit/ui/countdown.tsx";
import { Conversation } from "./chat/conversation.ts";
import { DealObserver } from "./deal-observer.ts";
import { enqueueSnapshot, type LiveStep } from "./live-steps.ts";
import type { Pacer } from "./pacer.ts";

export interface SessionState {
  readonly status: ConnectionStatus;
  /** The socket is open, but the server has stopped responding. */
  readonly stalled?: boolean;
  /** The latest snapshot. The table may be showing an earlier one. */
  readonly latest?: Snapshot;
  /** The `Date.now()` at which `latest` arrived. */
  readonly receivedAt: number;
  readonly clocks: readonly Clock[];
  /** Paces the displayed match. A finished match stays until `showLobby` is called or the next match starts. */
  readonly pacer?: Pacer<LiveStep>;
  readonly storedRoom: StoredRoom;
}

/** The close reasons that mean that the token is revoked. */
const REVOKED_TOKEN_CLOSES: readonly unknown[] = ["moved", "left", "removed", "removedByHost", "revoked"];
/** The close reasons that may also apply to the player's key. */
const KEY_CLOSES: readonly unknown[] = ["revoked", "playerDeleted", "banned"];

/** This browser's connection to one room, and the state received through it. */
export class RoomSession {
  readonly code: string;
  readonly transport: RoomTransport;
  readonly state: Signal<SessionState>;
  readonly conversation: Conversation;
  client: RoomConnection;
  readonly #dealObserver = new DealObserver();
  #isClosed = false;

  constructor(code: string, storedRoom: StoredRoom, transport: RoomTransport) {
    this.code = code;
    this.transport = transport;
    this.state = signal<SessionState>({ status: "connecting", receivedAt: 0, clocks: [], storedRoom });
    this.conversation = new Conversation(code, (command) => this.command(command));
    this.client = this.#connect();
  }

  /**
   * Returns false, after showing the error, if `command` failed. For a server room, only typed chat is resent after a
   * disconnection.
   */
  async command(command: Command): Promise<boolean> {
    try {
      const resend = !this.transport.shared || (command.type === "chat" && !command.phrase);
      await this.client.command(command, { resend });
      return true;
    } catch (error) {
      // `Room` reports a closed connection.
      if (!(error instanceof ClosedError)) showError(error);
      return false;
    }
  }

  updateStoredRoom(change: Partial<StoredRoom>): void {
    updateStoredRoom(this.code, change);
    this.#update({ storedRoom: { ...this.state.value.storedRoom, ...change } });
  }

  close(): void {
    this.#isClosed = true;
    this.client.close();
  }

  showLobby(): void {
    this.#update({ pacer: undefined });
  }

  /** Leaves the room. It counts as a success if the room closes the socket before it responds. */
  async leave(): Promise<boolean> {
    if (this.transport.discard) return this.transport.discard(this.code).then(() => true);
    const left = (await this.command({ type: "leave" })) || this.client.status === "closed";
    if (left) deleteStoredRoom(this.code);
    return left;
  }

  #connect(isRetry = false): RoomConnection {
    const { token, watch, pass, returning, name = loadName() ?? t("defaultName") } = this.state.value.storedRoom;
    const client = this.transport.join({ code: this.code, token, name, watch, pass, returning, recent: true });
    client.onSnapshot((snapshot) => batch(() => this.#receive(snapshot)));
    client.onStall((stalled) => this.#update({ stalled }));
    client.onStatus((status) => {
      const closeName = getCloseName(client.error);
      // A pass can move a seat back to a device whose old token is revoked.
      if (pass && !client.snapshot && !isRetry && REVOKED_TOKEN_CLOSES.includes(closeName))
        return this.#reconnectWithNewToken();
      if (KEY_CLOSES.includes(closeName) || isRefusal(client.error, "wrong-player-key"))
        return void this.#checkKey(closeName, !isRetry || client.snapshot !== undefined);
      if (status === "open" && this.state.value.status === "reconnecting") void checkRelease();
      this.#update({ status });
    });
    return client;
  }

  #reconnectWithNewToken(): void {
    this.updateStoredRoom({ token: newToken() });
    this.client = this.#connect(true);
  }

  /**
   * A token can be revoked while the stored key is valid: after a merge, or if the room does not know the token's
   * device. The key then opens the seat. If the key is revoked too, the sign-out unmounts the room.
   */
  async #checkKey(closeName: string | undefined, canRetry: boolean): Promise<void> {
    this.#update({ latest: undefined, pacer: undefined });
    const keyStatus = await verifyPlayer(closeName);
    if (this.#isClosed) return;
    if (keyStatus === "valid" && canRetry && closeName !== "playerDeleted") this.#reconnectWithNewToken();
    else this.#update({ status: "closed" });
  }

  #confirmJoin(): void {
    const { token, returning } = this.state.value.storedRoom;
    // A link's token replaces the stored token only now that the room has accepted it.
    if (returning && loadRoom(this.code)?.token !== token) createStoredRoom(this.code, { token });
    this.updateStoredRoom({ watch: undefined, pass: undefined, returning: undefined });
  }

  #update(change: Partial<SessionState>): void {
    this.state.value = { ...this.state.value, ...change };
  }

  #receive(snapshot: Snapshot): void {
    const { room, you } = snapshot;
    const before = this.state.value.latest;
    if (!before) this.#confirmJoin();
    const at = Date.now();
    const clocks = (room.timers ?? []).map((timer) => ({ ...timer, at }));
    this.#update({
      latest: snapshot,
      receivedAt: at,
      clocks,
      pacer: enqueueSnapshot(this.state.value.pacer, snapshot),
    });
    // localStorage is slow, so moves do not write to it. The home page fetches whose turn it is.
    if (
      snapshot.resync ||
      room.status !== "playing" ||
      before?.room.status !== "playing" ||
      before.you.seat !== you.seat
    ) {
      this.updateStoredRoom({ room, seat: you.seat, seenAt: at, hidden: false });
    }
    if (room.status === "lobby" || before?.room.status !== room.status)
      this.#dealObserver.observe(snapshot, this.client);
  }
}
