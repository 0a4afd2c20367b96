import type { Seat } from "../engine/game.ts";
import type { Page } from "../protocol/pages.ts";
import type {
  Credentials,
  DeviceInfo,
  HistoryEntry,
  LinkCode,
  Me,
  MyClub,
  MySeat,
  PushStatus,
  PushSubscription,
  Recovery,
  Stats,
} from "../protocol/players.ts";
import type { MatchRecord } from "../protocol/record.ts";
import { callRoute, fetchRoute, type PageQuery, type RequestOptions, type Target } from "./call-api.ts";

/** Store the returned key: the server can't show it again. `device` labels it in the player's list of devices. */
export function createPlayer(server: string, name: string, device?: string): Promise<Credentials> {
  return callRoute({ server }, "POST /players", { body: { name, device } });
}

/** Returns a key for one more device. `code` is a link code or a recovery code, as a person typed it. */
export function signIn(server: string, code: string, device?: string): Promise<Credentials> {
  return callRoute({ server }, "POST /players/sign-in", { body: { code, device } });
}

/** Returns WebAuthn's options as JSON, for `navigator.credentials.get`. */
export async function passkeySignInOptions<Options = unknown>(server: string): Promise<Options> {
  return (await fetchRoute({ server }, "POST /players/passkey-challenge", {})).json();
}

/** `credential` is the authenticator's response to `passkeySignInOptions`, as JSON. */
export function signInWithPasskey(server: string, credential: object, device?: string): Promise<Credentials> {
  return callRoute({ server }, "POST /players/passkey-sign-in", { body: { credential, device } });
}

/** The routes under `/me`. Each rejects with a `RefusedError` whose code is `wrong-key` once the key is revoked. */
export class PlayerClient {
  readonly #target: Target;

  constructor(server: string, key: string, options?: RequestOptions) {
    this.#target = { server, key, ...options };
  }

  me(): Promise<Me> {
    return callRoute(this.#target, "GET /me", {});
  }

  rename(name: string): Promise<Me> {
    return callRoute(this.#target, "PATCH /me", { body: { name } });
  }

  seats(query?: PageQuery): Promise<Page<MySeat>> {
    return callRoute(this.#target, "GET /me/seats", { query });
  }

  /** Ties the seat that `token` holds, and its finished matches, to this player. Returns false if it holds none. */
  async adoptSeat(room: string, token: string): Promise<boolean> {
    return (await callRoute(this.#target, "POST /me/seats", { body: { room, token } })).adopted;
  }

  matches(query?: PageQuery & { readonly game?: string }): Promise<Page<HistoryEntry>> {
    return callRoute(this.#target, "GET /me/matches", { query });
  }

  match(id: string): Promise<HistoryEntry> {
    return callRoute(this.#target, "GET /me/matches/{id}", { id });
  }

  /** Adds a match that was played offline. It is idempotent. */
  addLocalMatch(record: MatchRecord, seat: Seat): Promise<HistoryEntry> {
    return callRoute(this.#target, "POST /me/matches", { body: { record, seat } });
  }

  stats(): Promise<Stats> {
    return callRoute(this.#target, "GET /me/stats", {});
  }

  clubs(query?: PageQuery): Promise<Page<MyClub>> {
    return callRoute(this.#target, "GET /me/clubs", { query });
  }

  devices(query?: PageQuery): Promise<Page<DeviceInfo>> {
    return callRoute(this.#target, "GET /me/devices", { query });
  }

  renameDevice(id: number, label: string): Promise<void> {
    return callRoute(this.#target, "PATCH /me/devices/{id}", { id, body: { label } });
  }

  /** Moves the history, seats, clubs and devices of the player of `key` into this one, and revokes `key`. */
  merge(key: string): Promise<Me> {
    return callRoute(this.#target, "POST /me/merge", { body: { key } });
  }

  revokeDevice(id: number): Promise<void> {
    return callRoute(this.#target, "DELETE /me/devices/{id}", { id });
  }

  makeLinkCode(): Promise<LinkCode> {
    return callRoute(this.#target, "POST /me/link-code", {});
  }

  recovery(): Promise<Recovery> {
    return callRoute(this.#target, "GET /me/recovery", {});
  }

  /** Any earlier recovery code stops working. */
  async makeRecoveryCode(): Promise<string> {
    return (await callRoute(this.#target, "POST /me/recovery-code", {})).code;
  }

  /** Returns WebAuthn's options as JSON, for `navigator.credentials.create`. */
  async passkeyOptions<Options = unknown>(): Promise<Options> {
    return (await fetchRoute(this.#target, "POST /me/passkey-challenge", {})).json();
  }

  addPasskey(credential: object, device?: string): Promise<void> {
    return callRoute(this.#target, "POST /me/passkeys", { body: { credential, device } });
  }

  removePasskey(id: string): Promise<void> {
    return callRoute(this.#target, "DELETE /me/passkeys/{id}", { id });
  }

  pushStatus(): Promise<PushStatus> {
    return callRoute(this.#target, "GET /me/push", {});
  }

  subscribe(subscription: PushSubscription): Promise<void> {
    return callRoute(this.#target, "PUT /me/push", { body: subscription });
  }

  unsubscribe(): Promise<void> {
    return callRoute(this.#target, "DELETE /me/push", {});
  }

  /** Returns one JSON document with every record in it. It can be large, so the body is left unread. */
  export(): Promise<Response> {
    return fetchRoute(this.#target, "GET /me/export", {});
  }

  delete(): Promise<void> {
    return callRoute(this.#target, "DELETE /me", {});
  }

  /** Returns the player's own copy of a record, which outlives the room. */
  record({ recordUrl }: Pick<HistoryEntry, "recordUrl">): Promise<MatchRecord> {
    const [player = "", , id = ""] = recordUrl.split("/").slice(-3);
    return callRoute(this.#target, "GET /players/{player}/records/{id}", { player, id });
  }
}
