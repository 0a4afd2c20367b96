import type {
  ClubChanges,
  Correction,
  NewClub,
  NewEvent,
  OptionsDraft,
  Replacement,
  Role,
} from "../protocol/club-requests.ts";
import type {
  ClubMatch,
  ClubView,
  CreatedWebhook,
  DailyEntry,
  EventSummary,
  EventView,
  Invitation,
  InvitePreview,
  Leaderboard,
  PublicTables,
  ResolvedOptions,
  Rival,
  Standing,
  WebhookInfo,
} from "../protocol/club-responses.ts";
import type { CreatedRoom, MatchRecord, NewRoom } from "../protocol/http.ts";
import type { Page } from "../protocol/pages.ts";
import { callRoute, fetchRoute, type PageQuery, type RequestOptions, type Target } from "./call-api.ts";

/** The caller becomes its first organiser. */
export function createClub(server: string, key: string, club: NewClub): Promise<Invitation> {
  return callRoute({ server, key }, "POST /clubs", { body: club });
}

export function previewInvite(
  server: string,
  club: string,
  invite: string,
  options?: RequestOptions,
): Promise<InvitePreview> {
  return callRoute({ server, ...options }, "GET /clubs/{id}/invites/{invite}", { id: club, invite });
}

export function listPublicTables(server: string, options?: RequestOptions): Promise<PublicTables> {
  return callRoute({ server, ...options }, "GET /tables", {});
}

/** Returns the player's room for today's deal, the same on every call. */
export function enterDaily(server: string, key: string, game: string): Promise<CreatedRoom & { day: string }> {
  return callRoute({ server, key }, "POST /daily/{game}", { game });
}

export function getLeaderboard(
  server: string,
  game: string,
  query: PageQuery & { readonly day?: string } = {},
  options?: RequestOptions,
): Promise<Leaderboard> {
  return callRoute({ server, ...options }, "GET /daily/{game}", { game, query });
}

export function getDailyEntry(
  server: string,
  game: string,
  player: string,
  day?: string,
  options?: RequestOptions,
): Promise<DailyEntry> {
  return callRoute({ server, ...options }, "GET /daily/{game}/players/{player}", { game, player, query: { day } });
}

/** One club's routes, called as one player. The house club's id is `house`. */
export class ClubClient {
  readonly id: string;
  readonly #target: Target;

  constructor(server: string, key: string, id: string, options?: RequestOptions) {
    this.id = id;
    this.#target = { server, key, ...options };
  }

  get(): Promise<ClubView> {
    return callRoute(this.#target, "GET /clubs/{id}", { id: this.id });
  }

  /** `invite` may be the whole link. A club that is not private needs none. */
  join(invite?: string): Promise<ClubView> {
    return callRoute(this.#target, "POST /clubs/{id}/members", { id: this.id, body: { invite } });
  }

  update(changes: ClubChanges): Promise<ClubView> {
    return callRoute(this.#target, "PATCH /clubs/{id}", { id: this.id, body: changes });
  }

  delete(): Promise<void> {
    return callRoute(this.#target, "DELETE /clubs/{id}", { id: this.id });
  }

  renewInvite(): Promise<Invitation> {
    return callRoute(this.#target, "POST /clubs/{id}/invites", { id: this.id });
  }

  setRole(player: string, role: Role): Promise<ClubView> {
    return callRoute(this.#target, "PATCH /clubs/{id}/members/{player}", { id: this.id, player, body: { role } });
  }

  /** With the caller's own id, this leaves the club. */
  remove(player: string): Promise<void> {
    return callRoute(this.#target, "DELETE /clubs/{id}/members/{player}", { id: this.id, player });
  }

  ban(player: string): Promise<void> {
    return callRoute(this.#target, "PUT /clubs/{id}/bans/{player}", { id: this.id, player });
  }

  liftBan(player: string): Promise<void> {
    return callRoute(this.#target, "DELETE /clubs/{id}/bans/{player}", { id: this.id, player });
  }

  openTable(room: NewRoom): Promise<CreatedRoom> {
    return callRoute(this.#target, "POST /clubs/{id}/tables", { id: this.id, body: room });
  }

  resolveOptions(draft: OptionsDraft): Promise<ResolvedOptions> {
    return callRoute(this.#target, "POST /clubs/{id}/options", { id: this.id, body: draft });
  }

  standings(game: string, query?: PageQuery & { readonly season?: number }): Promise<Page<Standing>> {
    return callRoute(this.#target, "GET /clubs/{id}/standings", { id: this.id, query: { game, ...query } });
  }

  async standingsCsv(game: string, season?: number): Promise<Blob> {
    return (
      await fetchRoute(this.#target, "GET /clubs/{id}/standings.csv", { id: this.id, query: { game, season } })
    ).blob();
  }

  headToHead(game: string, player: string): Promise<Page<Rival>> {
    return callRoute(this.#target, "GET /clubs/{id}/head-to-head/{player}", { id: this.id, player, query: { game } });
  }

  startSeason(): Promise<ClubView> {
    return callRoute(this.#target, "POST /clubs/{id}/seasons", { id: this.id });
  }

  matches(query?: PageQuery): Promise<Page<ClubMatch>> {
    return callRoute(this.#target, "GET /clubs/{id}/matches", { id: this.id, query });
  }

  /** `match` is the `id` of an item of `matches`. */
  record(match: string): Promise<MatchRecord> {
    return callRoute(this.#target, "GET /clubs/{id}/matches/{match}/record", { id: this.id, match });
  }

  events(query?: PageQuery): Promise<Page<EventSummary>> {
    return callRoute(this.#target, "GET /clubs/{id}/events", { id: this.id, query });
  }

  createEvent(event: NewEvent): Promise<{ id: string }> {
    return callRoute(this.#target, "POST /clubs/{id}/events", { id: this.id, body: event });
  }

  event(event: string): Promise<EventView> {
    return callRoute(this.#target, "GET /clubs/{id}/events/{event}", { id: this.id, event });
  }

  async eventCsv(event: string): Promise<Blob> {
    return (
      await fetchRoute(this.#target, "GET /clubs/{id}/events/{event}/standings.csv", { id: this.id, event })
    ).blob();
  }

  startEvent(event: string): Promise<EventView> {
    return callRoute(this.#target, "POST /clubs/{id}/events/{event}/start", { id: this.id, event });
  }

  endEvent(event: string): Promise<EventView> {
    return callRoute(this.#target, "POST /clubs/{id}/events/{event}/end", { id: this.id, event });
  }

  signUp(event: string, player: string): Promise<EventView> {
    return callRoute(this.#target, "PUT /clubs/{id}/events/{event}/players/{player}", { id: this.id, event, player });
  }

  withdraw(event: string, player: string): Promise<EventView> {
    return callRoute(this.#target, "DELETE /clubs/{id}/events/{event}/players/{player}", {
      id: this.id,
      event,
      player,
    });
  }

  replacePlayer(event: string, replacement: Replacement): Promise<EventView> {
    return callRoute(this.#target, "POST /clubs/{id}/events/{event}/replacements", {
      id: this.id,
      event,
      body: replacement,
    });
  }

  correctResult(event: string, correction: Correction): Promise<EventView> {
    return callRoute(this.#target, "POST /clubs/{id}/events/{event}/corrections", {
      id: this.id,
      event,
      body: correction,
    });
  }

  webhooks(): Promise<Page<WebhookInfo>> {
    return callRoute(this.#target, "GET /clubs/{id}/webhooks", { id: this.id });
  }

  addWebhook(url: string): Promise<CreatedWebhook> {
    return callRoute(this.#target, "POST /clubs/{id}/webhooks", { id: this.id, body: { url } });
  }

  removeWebhook(webhook: string): Promise<void> {
    return callRoute(this.#target, "DELETE /clubs/{id}/webhooks/{webhook}", { id: this.id, webhook });
  }
}
