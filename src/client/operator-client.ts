import type { ServerSettings, ServerStatus, SettingsChange, WatchedRoom } from "../protocol/operator.ts";
import type { Page } from "../protocol/pages.ts";
import { callRoute, fetchRoute, type PageQuery, type RequestOptions, type Target } from "./call-api.ts";
import { requireRoomCode } from "./http.ts";

/** Returns the notice that the operator has posted for the home page, if any. */
export async function getNotice(server: string, options?: RequestOptions): Promise<string | null> {
  return (await callRoute({ server, ...options }, "GET /notice", {})).notice;
}

/** The routes under `/admin`. Each rejects with `no-such-route` unless the server has `BAIZE_ADMIN_KEY` set. */
export class OperatorClient {
  readonly #target: Target;

  constructor(server: string, key: string, options?: RequestOptions) {
    this.#target = { server, key, ...options };
  }

  status(): Promise<ServerStatus> {
    return callRoute(this.#target, "GET /admin/status", {});
  }

  async metrics(): Promise<string> {
    return (await fetchRoute(this.#target, "GET /admin/metrics", {})).text();
  }

  rooms(query?: PageQuery): Promise<Page<WatchedRoom>> {
    return callRoute(this.#target, "GET /admin/rooms", { query });
  }

  /** `code` may be as a person typed it, or a whole link. */
  async closeRoom(code: string): Promise<void> {
    return callRoute(this.#target, "DELETE /admin/rooms/{code}", { code: requireRoomCode(code) });
  }

  settings(): Promise<ServerSettings> {
    return callRoute(this.#target, "GET /admin/settings", {});
  }

  changeSettings(body: SettingsChange): Promise<ServerSettings> {
    return callRoute(this.#target, "PATCH /admin/settings", { body });
  }

  setBanned(player: string, banned: boolean): Promise<void> {
    return callRoute(this.#target, `${banned ? "PUT" : "DELETE"} /admin/bans/{player}`, { player });
  }

  setRoomMaker(player: string, listed: boolean): Promise<void> {
    return callRoute(this.#target, `${listed ? "PUT" : "DELETE"} /admin/room-makers/{player}`, { player });
  }

  /** Renames them to "Player" in every club and on every leaderboard. */
  resetName(player: string): Promise<void> {
    return callRoute(this.#target, "DELETE /admin/players/{player}/name", { player });
  }

  strikeFromDaily(game: string, player: string, day?: string): Promise<void> {
    return callRoute(this.#target, "DELETE /admin/daily/{game}/players/{player}", { game, player, query: { day } });
  }
}
