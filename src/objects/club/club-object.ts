import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { amendMatch } from "../../domain/club/amendments.ts";
import { Change } from "../../domain/club/change.ts";
import { type Club, type ClubEvent, createClubState, isDissolved, type TableAddress } from "../../domain/club/club.ts";
import type { ClubActor } from "../../domain/club/commands.ts";
import { assertAccess, type ClubCommand, executeCommand } from "../../domain/club/commands.ts";
import { getDailyExpiryTime } from "../../domain/club/daily.ts";
import { dropMember, isInvited, mergeMember, unbanPlayer } from "../../domain/club/membership.ts";
import { requireGame, resolveDraftOptions } from "../../domain/club/options.ts";
import {
  findTable,
  formatTableTag,
  getEventDeadline,
  handleEventDeadline,
  parseTableTag,
  receiveTableResult,
  receiveTableUpdate,
} from "../../domain/club/rounds.ts";
import { deriveInvite } from "../../domain/club/secrets.ts";
import { countMatch } from "../../domain/club/standings.ts";
import { assertTableCapacity, listTable } from "../../domain/club/tables.ts";
import { buildEventSummary, buildEventView, buildTableViews } from "../../domain/club/views.ts";
import type { GamePlugin } from "../../domain/game-plugin.ts";
import type { RoomPlan } from "../../domain/room/plan.ts";
import { range } from "../../engine/lists.ts";
import type { Closing } from "../../protocol/closings.ts";
import { CLOSE } from "../../protocol/closings.ts";
import { CLUB_CLOSE } from "../../protocol/club-closings.ts";
import type { DailyAddress } from "../../protocol/club-links.ts";
import { HOUSE } from "../../protocol/club-links.ts";
import type { EventRequest, OptionsDraft } from "../../protocol/club-requests.ts";
import { clubHelloSchema } from "../../protocol/club-requests.ts";
import type {
  ClubMatch,
  ClubView,
  CreatedWebhook,
  EventSummary,
  EventView,
  InvitePreview,
  PublicTables,
  ResolvedOptions,
  Rival,
  Standing,
  WebhookInfo,
} from "../../protocol/club-responses.ts";
import { createError, isQuotaError } from "../../protocol/errors.ts";
import { LIMITS } from "../../protocol/limits.ts";
import type { AccessEvent, ClubNotice, MatchResult } from "../../protocol/notices.ts";
import type { Page, PageQuery } from "../../protocol/pages.ts";
import type { Me } from "../../protocol/players.ts";
import { migrateResult } from "../../records/participants.ts";
import { KeyChecker } from "../../runtime/key-checker.ts";
import type { OutboxEntry } from "../../runtime/outbox.ts";
import type { Socket } from "../../runtime/ports.ts";
import type { ObjectStatus } from "../base/base-object.ts";
import { logError } from "../base/log.ts";
import { buildPage, parseCursor } from "../base/paging.ts";
import { SocketObject } from "../base/socket-object.ts";
import type { ClubApi, RecordLocations } from "../interfaces.ts";
import { checkKey } from "../stubs.ts";
import { type ClubAttachment, ClubBroadcaster, type ClubConnection } from "./broadcaster.ts";
import { Ledger } from "./ledger.ts";
import { MemberStore } from "./members.ts";
import {
  type ClubMessage,
  getPlayerDestination,
  getWebhookDestination,
  isRoomDestination,
  toEnvelope,
} from "./messages.ts";
import { CLUB_SCHEMA } from "./schema.ts";
import { runTask } from "./tasks.ts";
import { buildWebhookMessages, callWebhook, deriveWebhookSecret } from "./webhooks.ts";

function parseHello(message: string | ArrayBuffer): { playerKey: string; event?: string } | undefined {
  try {
    if (typeof message !== "string" || message.length > LIMITS.frameBytes) return undefined;
    return clubHelloSchema.parse(JSON.parse(message));
  } catch {
    return undefined;
  }
}

/**
 * One club. Each input becomes a `Change`, which `src/domain/club` fills in and `#commit` stores. No state is cached
 * in memory, so a failed write leaves nothing to undo.
 */
export abstract class ClubObject extends SocketObject<ClubAttachment, ClubMessage> implements ClubApi {
  protected abstract readonly games: readonly GamePlugin[];
  protected readonly schema = CLUB_SCHEMA;
  readonly #members = new MemberStore(this.database);
  readonly #ledger = new Ledger(this.database, this.#members);
  readonly #broadcaster = new ClubBroadcaster(() => this.#findClub());
  readonly #keyChecker = new KeyChecker((key) =>
    checkKey(this.env, key, this.#findClub() && `club:${this.ctx.id.name}`),
  );
  protected readonly connections = this.#broadcaster.connections;

  async create(id: string, founder: Me, details: { name: string; private: boolean }): Promise<string> {
    this.#createClub({ ...details, id }, founder);
    await this.outbox.flush(() => true);
    return deriveInvite(this.#requireClub().club);
  }

  async execute(actor: ClubActor, command: ClubCommand): Promise<void> {
    if (command.type === "join" && !this.#findClub()) throw createError("wrong-invite");
    const { tasks } = this.#commit((change) => {
      // Records still show the id of a merged player.
      executeCommand(
        change,
        actor,
        "player" in command ? { ...command, player: this.#members.resolveAlias(command.player) } : command,
      );
      for (const address of change.amendedTables) this.#amendMatch(change, address);
      if (command.type === "join" && change.roles.size > 0) this.#members.setName(actor);
    });
    // The caller then finds an event's rooms created, and the lists of clubs of the players concerned up to date.
    const players = [actor.id, ...("player" in command ? [command.player] : [])].map(getPlayerDestination);
    if (tasks.length > 0) await this.outbox.flush((name) => isRoomDestination(name) || players.includes(name));
  }

  async createEvent(actor: ClubActor, request: EventRequest): Promise<{ id: string }> {
    const id = String(this.#requireClub().club.made.events + 1);
    await this.execute(actor, { type: "createEvent", request });
    return { id };
  }

  addWebhook(actor: ClubActor, url: string): CreatedWebhook {
    const address = URL.parse(url);
    if (!address) throw createError("bad-webhook");
    const { club } = this.#commit((change) => executeCommand(change, actor, { type: "addWebhook", address }));
    const id = String(club.made.webhooks);
    return { id, secret: deriveWebhookSecret(club, id) };
  }

  prepareTable(
    actor: ClubActor,
    game: string,
  ): { houseRules: Record<string, unknown>; bannedPlayers: readonly string[] } {
    const { club, context } = this.#authorize(actor);
    requireGame(context, game);
    assertTableCapacity(club, actor.id, context);
    return { houseRules: Object.assign({}, club.houseRules[game]), bannedPlayers: club.banned };
  }

  listTable(actor: ClubActor, room: string, { game, name }: Pick<RoomPlan, "game" | "name">): void {
    const update = { room, game, name, serial: 0, status: "lobby", locked: false, seats: [] } as const;
    this.#commit((change) => listTable(change, update, actor.id));
  }

  previewInvite(invite: string): InvitePreview {
    const club = this.#findClub()?.club;
    if (!club || !isInvited(club, invite)) throw createError("wrong-invite");
    return { name: club.name, members: club.memberCount };
  }

  listPublicTables(): Omit<PublicTables, "next"> {
    const { club, context } = this.#requireClub();
    return { enabled: context.publicTables, items: buildTableViews(club, context) };
  }

  getView(actor: ClubActor): ClubView {
    return this.#broadcaster.createViews(this.#authorize(actor)).buildView(actor.id);
  }

  listWebhooks(actor: ClubActor): WebhookInfo[] {
    return this.#authorize(actor).club.webhooks.map(({ id, url }) => ({
      id,
      url,
      waiting: this.outbox.entries.filter(({ destination }) => destination === getWebhookDestination(id)).length,
    }));
  }

  listStandings(actor: ClubActor, query: { game: string; season?: number } & PageQuery): Page<Standing> {
    const { club, context } = this.#authorize(actor);
    return this.#ledger.listStandings(requireGame(context, query.game).id, query.season ?? club.season, query);
  }

  listRivals(actor: ClubActor, game: string, player: string): Rival[] {
    return this.#ledger.listRivals(requireGame(this.#authorize(actor).context, game).id, player);
  }

  listMatches(actor: ClubActor, query: PageQuery): Page<ClubMatch> {
    this.#authorize(actor);
    return this.#ledger.listMatches(query);
  }

  getRecordLocations(actor: ClubActor, match: string): RecordLocations {
    this.#authorize(actor);
    return this.#ledger.getRecordLocations(match);
  }

  listEvents(actor: ClubActor, { limit, after }: PageQuery): Page<EventSummary> {
    const current = this.#authorize(actor);
    const newestId = current.club.made.events;
    const [cursor = 0] = parseCursor(after, [newestId + 1]).numbers;
    const ids = range(limit + 1).map((offset) => Math.min(Math.ceil(cursor) - 1, newestId) - offset);
    const events = ids.filter((id) => id > 0).map((id) => current.getEvent(String(id)));
    return buildPage(events, limit, buildEventSummary, ({ id }) => [id]);
  }

  async getEvent(actor: ClubActor, id: string): Promise<EventView> {
    // No round is shown before its rooms exist, or as finished before its records are unsealed.
    if (this.exists) await this.outbox.flush(isRoomDestination);
    return buildEventView(this.#authorize(actor).getEvent(id), this.#members);
  }

  resolveOptions(actor: ClubActor, draft: OptionsDraft): ResolvedOptions {
    return resolveDraftOptions(this.#authorize(actor), draft);
  }

  receive(notice: ClubNotice): void {
    if (!this.#findClub()) return;
    this.#commit((change) => {
      if (notice.type === "result") this.#countResult(change, migrateResult(notice.result));
      else if (notice.club?.tag) receiveTableUpdate(change, parseTableTag(notice.club.tag), notice);
      else listTable(change, notice);
    });
  }

  updatePlayer(id: string, name: string | null): void {
    if (!this.#findClub()) return;
    this.#commit((change) => {
      if (name === null) this.#deletePlayer(change, this.#members.resolveAlias(id));
      else if (this.#members.resolveAlias(id) === id && this.#members.setName({ id, name }))
        this.#broadcaster.markPlayerChanged(id);
    });
  }

  receiveAccessEvent(event: AccessEvent): void {
    this.#keyChecker.invalidate();
    if (event.type === "revoke") {
      this.connections.closeAll(
        CLOSE[event.reason],
        ({ identity }) => identity !== null && event.devices.includes(identity.device),
      );
      return;
    }
    const { from } = event;
    if (!this.#findClub() || this.#members.resolveAlias(from) !== from) return;
    const into = this.#members.resolveAlias(event.into.id);
    const query = "SELECT substr(name, 7) AS id FROM documents WHERE name LIKE 'event:%' AND instr(json, ?)";
    const eventIds = this.database.queryAll<{ id: string }>(query, from).map(({ id }) => id);
    this.#commit((change) => {
      const needsName = this.#members.getName(from) !== null && this.#members.getName(into) === null;
      mergeMember(change, from, into, eventIds);
      this.#members.addAlias(from, into);
      if (needsName) this.#members.setName({ id: into, name: event.into.name });
      this.#ledger.mergePlayer(from, into);
      if (this.#members.isDeleted(into)) this.#deletePlayer(change, into);
    });
    // They reconnect, and are then identified as `into`.
    this.connections.closeAll(CLOSE.fault, ({ identity }) => identity?.player === from);
  }

  protected override getDeadline(): number {
    const current = this.#findClub();
    if (!current) return this.#getUnimportedDailyExpiry();
    return Math.min(...current.club.openEvents.map((id) => getEventDeadline(current.getEvent(id))));
  }

  protected override onAlarm(): void {
    if (!this.#findClub() || Date.now() < this.getDeadline()) return;
    this.#commit((change) => {
      for (const event of change.club.openEvents) handleEventDeadline(change, event);
    });
  }

  protected override isDeleted(): boolean {
    const club = this.#findClub()?.club;
    return club ? isDissolved(club) : Date.now() >= this.#getUnimportedDailyExpiry();
  }

  protected override onDelete(): void {
    this.connections.closeAll(CLUB_CLOSE.noClub);
  }

  protected override deliver({ id, message }: OutboxEntry<ClubMessage>, signal: AbortSignal): Promise<void> {
    const current = this.#requireClub();
    if (message.type === "webhook")
      return callWebhook(current.club, id, message, { allowLoopback: current.context.localWebhooks, signal });
    const commit = (apply: (change: Change) => void): void => void this.#commit(apply);
    return runTask({ env: this.env, current, commit, deletePlayer: (id) => this.updatePlayer(id, null) }, message);
  }

  /** Before its hello a socket learns nothing, not even whether the club exists. */
  protected getRefusal(status: ObjectStatus): Closing | undefined {
    return status === "newer" ? CLOSE.newerRelease : undefined;
  }

  protected onConnect(socket: Socket): ClubConnection {
    return this.connections.accept(socket, { identity: null, heardAt: Date.now() });
  }

  protected async onMessage(connection: ClubConnection, message: string | ArrayBuffer): Promise<void> {
    if (connection.state.identity || connection.pendingInput)
      return this.connections.close(connection, CLUB_CLOSE.onlyHello);
    const hello = parseHello(message);
    if (!hello) return this.connections.close(connection, CLOSE.noHello);
    connection.pendingInput = [];
    try {
      await this.#keyChecker.check(hello.playerKey, (owner) => {
        if (typeof owner !== "string")
          this.#broadcaster.subscribe(connection, { player: owner.id, device: owner.device, event: hello.event });
        else this.connections.close(connection, owner === "banned" ? CLOSE.banned : CLUB_CLOSE.wrongKey);
      });
    } catch (error) {
      logError({ code: "server-fault", during: "club hello" }, error);
      this.connections.close(connection, isQuotaError(error) ? CLOSE.overQuota : CLOSE.fault);
    }
  }

  #createClub(details: Pick<Club, "id" | "name" | "private">, founder?: Me): void {
    this.createStorage(() => {
      this.database.writeDocument("club", createClubState({ ...details, secret: bytesToHex(randomBytes(32)) }));
      if (!founder) return;
      const change = this.#beginChange(this.database.requireDocument("club"));
      change.setRole(founder.id, "organiser");
      this.#members.setName(founder);
      this.#save(change);
    });
  }

  #deletePlayer(change: Change, id: string): void {
    dropMember(change, id);
    unbanPlayer(change, id);
    this.#members.deleteName(id);
    this.#ledger.deleteStandings(id);
  }

  #beginChange(club: Club): Change {
    return new Change(club, {
      now: Date.now(),
      games: this.games.map(({ game }) => game),
      localWebhooks: this.env.LOCAL_WEBHOOKS === "on",
      publicTables: this.env.PUBLIC_TABLES !== "off",
      members: this.#members,
      loadEvent: (id) => this.database.readDocument<ClubEvent>(`event:${id}`),
    });
  }

  /** Returns an empty change, through which queries read too. The house club is created on first use. */
  #findClub(): Change | undefined {
    if (!this.exists && this.ctx.id.name === HOUSE) this.#createClub({ id: HOUSE, name: "Baize", private: false });
    const club = this.exists ? this.database.readDocument<Club>("club") : undefined;
    return club && this.#beginChange(club);
  }

  #requireClub(): Change {
    const current = this.#findClub();
    if (!current) throw createError("no-such-club");
    return current;
  }

  #authorize(actor: ClubActor): Change {
    const current = this.#requireClub();
    assertAccess(current, actor);
    return current;
  }

  /** A 1.1 daily stays in this class until `DailyObject` imports it. Returns 0 once it has. */
  #getUnimportedDailyExpiry(): number {
    const daily = this.database.readDocument<DailyAddress>("daily");
    return daily ? getDailyExpiryTime(daily.day) : 0;
  }

  /** The ledger's row makes this idempotent, and is written in one transaction with all that follows from it. */
  #countResult(change: Change, received: MatchResult): void {
    const participants = received.participants.map((seat) => ({
      ...seat,
      player: seat.player && this.#members.resolveAlias(seat.player),
    }));
    const result = { ...received, participants };
    if (result.club?.tag && this.#ledger.hasEnteredResult(result.club.tag)) return;
    if (this.#ledger.hasMatch(result)) {
      if (!result.sealed) this.#ledger.markUnsealed(result);
      return;
    }
    for (const { player, name } of change.club.id === HOUSE ? result.participants : []) {
      const isFirstMatch =
        player && this.#members.getName(player) === null && this.#members.setName({ id: player, name });
      if (isFirstMatch) change.tasks.push({ type: "linkPlayer", player });
    }
    const match = this.#ledger.addMatch(countMatch(change, result), received);
    this.#enqueue(change.club, buildWebhookMessages(change.club, "match.ended", match));
    change.allocateId("matches");
    if (result.club?.tag) receiveTableResult(change, parseTableTag(result.club.tag), result);
  }

  #amendMatch(change: Change, address: TableAddress): void {
    const event = change.getEvent(address.event);
    const table = findTable(event, address);
    const result = table?.result;
    if (!result) return;
    const { match, isNew } = this.#ledger.amendMatch(
      { tag: formatTableTag(address), event: event.id, room: table.code },
      (counted) => amendMatch(change, event, table, result, counted),
    );
    this.#enqueue(change.club, buildWebhookMessages(change.club, isNew ? "match.ended" : "match.corrected", match));
    if (isNew) change.allocateId("matches");
  }

  #enqueue(club: Club, messages: readonly ClubMessage[]): void {
    this.outbox.enqueue(club.id, messages.map(toEnvelope));
  }

  #save(change: Change): void {
    const { club } = change;
    if (club !== change.before) this.database.writeDocument("club", club);
    for (const [player, role] of change.roles) this.#members.setRole(player, role);
    for (const [id, event] of change.events) this.database.writeDocument(`event:${id}`, event);
    this.#enqueue(club, change.tasks);
    for (const id of change.endedEvents) {
      const { tables, byes, changes, names, ...outcome } = buildEventView(change.getEvent(id), this.#members);
      this.#enqueue(club, buildWebhookMessages(club, "event.ended", outcome));
    }
  }

  #commit(apply: (change: Change) => void): Change {
    const change = this.#requireClub();
    this.database.commit(() => {
      apply(change);
      this.#save(change);
    });
    this.#broadcaster.addChange(change);
    return change;
  }
}
