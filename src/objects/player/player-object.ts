import type { GamePlugin } from "../../domain/game-plugin.ts";
import { buildEntryFromResult, type StoredEntry } from "../../domain/player/history.ts";
import { getDeviceId } from "../../domain/player/keys.ts";
import { parseLocalMatch } from "../../domain/player/local-match.ts";
import {
  changeProfile,
  createProfile,
  findRevocation,
  listPlayerIds,
  markDeviceSeen,
  mergeProfiles,
  type NewDevice,
  type Passkey,
  type Profile,
  type ProfileChange,
} from "../../domain/player/profile.ts";
import { buildAlert, isPushService } from "../../domain/player/push.ts";
import { applySeatNotice, listHeldSeats } from "../../domain/player/seats.ts";
import { buildRecoveryView, listDevices } from "../../domain/player/views.ts";
import { createError, createRefusal } from "../../protocol/errors.ts";
import type { AccessEvent, MatchResult, PlayerNotice, SeatNotice } from "../../protocol/notices.ts";
import type { Page } from "../../protocol/pages.ts";
import type {
  DeviceInfo,
  HistoryQuery,
  Me,
  MyClub,
  MySeat,
  PushMessage,
  Recovery,
  Stats,
} from "../../protocol/players.ts";
import { migrateResult } from "../../records/participants.ts";
import type { OutboxEntry } from "../../runtime/outbox.ts";
import { BaseObject } from "../base/base-object.ts";
import { isDiskFull } from "../base/disk.ts";
import type { RpcResult } from "../base/rpc.ts";
import { ignoreErrors, streamText } from "../base/rpc.ts";
import type { KnownClub, MergedPlayer, PlayerApi, PlayerIdentity, Subscriber } from "../interfaces.ts";
import { findRoom, getCompetition, getKeyStore, getPlayer, getServerSecrets } from "../stubs.ts";
import { generateExport } from "./export.ts";
import { HistoryStore } from "./history-store.ts";
import { MERGE_LOCK_MS, transferMatches, transferProfile } from "./merge.ts";
import { type PlayerMessage, toEnvelope } from "./messages.ts";
import { sendPush } from "./push.ts";
import { compressRecord, decompressRecord, fetchRecord } from "./records.ts";
import { PLAYER_SCHEMA, PlayerStore } from "./store.ts";

function toMe({ id, name }: Profile): Me {
  return { id, name };
}

/** One player: their devices, seats, history and statistics. `src/domain/player` decides how those change. */
export abstract class PlayerObject extends BaseObject<PlayerMessage> implements PlayerApi {
  protected abstract readonly games: readonly GamePlugin[];
  protected readonly schema = PLAYER_SCHEMA;
  readonly #store = new PlayerStore(this.database);

  get #history(): HistoryStore {
    return new HistoryStore(this.database, this.games);
  }

  /** Forwards the calls of a merged player, once the target has its profile. */
  override async invoke(method: keyof PlayerApi, args: never): Promise<RpcResult<unknown>> {
    if (this.load() !== "ready" || !this.#store.readRedirect() || method === "deleteRedirect")
      return super.invoke(method, args);
    if (method === "prepareMerge" || method === "beginMerge") return { error: createRefusal("merge-in-progress") };
    await transferProfile(this.env, this.#store);
    const redirect = this.#store.readRedirect();
    if (!redirect) return super.invoke(method, args);
    return this.env.PLAYER.getByName(redirect.target).invoke(method, args);
  }

  create(id: string, name: string, device: NewDevice): void {
    this.createStorage(() => this.#store.writeProfile(createProfile(id, name, device, Date.now())));
  }

  identify(keyHash: string, subscriber?: Subscriber): PlayerIdentity | undefined {
    const profile = this.#findProfile();
    const device = profile?.devices.find((candidate) => candidate.keyHash === keyHash);
    if (!profile || !device) return undefined;
    const updated = markDeviceSeen(profile, device, Date.now());
    // On a full disk a key must still work for reading.
    if (updated !== profile && !isDiskFull()) this.#store.writeProfile(updated);
    if (subscriber) this.#store.addSubscriber(subscriber);
    return {
      player: toMe(profile),
      device: device.id,
      banned: profile.banned === true,
      mergedIds: profile.mergedIds ?? [],
    };
  }

  findMe(): Me | undefined {
    const profile = this.#findProfile();
    return profile && toMe(profile);
  }

  changeProfile(change: ProfileChange): Me {
    const previous = this.#requireProfile();
    const profile = changeProfile(previous, change, Date.now());
    this.database.commit(() => {
      this.#store.writeProfile(profile);
      this.#publishRevocation(previous, profile);
      if (profile.name !== previous.name) this.#enqueue(this.#buildClubMessages(profile.id, profile.name));
    });
    return toMe(profile);
  }

  getAccess(currentDevice: number): { devices: DeviceInfo[]; recovery: Recovery } {
    const profile = this.#requireProfile();
    return { devices: listDevices(profile, currentDevice), recovery: buildRecoveryView(profile) };
  }

  findPasskey(id: string): Passkey | undefined {
    return this.#findProfile()?.passkeys.find((passkey) => passkey.id === id);
  }

  listSeats(): MySeat[] {
    this.#requireProfile();
    return listHeldSeats(this.#store.readSeats());
  }

  async listMatches(query: HistoryQuery): Promise<Page<StoredEntry>> {
    const { items, next } = this.#history.listEntries(query);
    // Sequential, so that one decompressed record is in memory at a time.
    return { items: await Array.fromAsync(items, (entry) => this.#history.migrateEntry(entry)), next };
  }

  getMatch(id: string): Promise<StoredEntry> {
    return this.#history.migrateEntry(this.#requireEntry(id));
  }

  getRecord(id: string): ArrayBuffer[] {
    const entry = this.#requireEntry(id);
    if (entry.record !== "kept") throw createError(`record-${entry.record}`);
    return this.#history.readRecord(entry);
  }

  getStats(): Stats {
    this.#requireProfile();
    return this.#history.getStats();
  }

  async addLocalMatch(body: string): Promise<StoredEntry> {
    const games = this.games.map(({ game }) => game);
    const { entry, record } = parseLocalMatch(games, this.#requireProfile().id, body, Date.now());
    const compressed = await compressRecord(JSON.stringify(record));
    this.#requireProfile();
    if (this.#store.readRedirect()) throw createError("merge-in-progress");
    this.#history.addEntry(entry, compressed);
    return this.getMatch(entry.id);
  }

  async receive(notice: PlayerNotice, addressee: string): Promise<void> {
    if (notice.type === "result") return this.#receiveResult(notice.result, addressee);
    this.#correctStaleId(addressee, `room:${notice.room}`);
    // A room that still uses a merged id sends a notice under the new one after the correction.
    if (addressee === this.#findProfile()?.id || notice.status === "closed") this.#receiveSeat(notice);
  }

  listClubs(): MyClub[] {
    this.#requireProfile();
    return this.#store.readClubs().flatMap(({ id, name, listed }) => (listed ? { id, name } : []));
  }

  linkClub(club: KnownClub, addressee: string): boolean {
    const profile = this.#findProfile();
    if (!profile) return false;
    this.#correctStaleId(addressee, `club:${club.id}`);
    const clubs = this.#store.readClubs();
    if (addressee === profile.id || !clubs.some(({ id }) => id === club.id))
      this.#store.writeClubs([club, ...clubs.filter(({ id }) => id !== club.id)]);
    return true;
  }

  prepareMerge(source: string): void {
    this.#requireProfile();
    this.#store.setMergeLock(source, Date.now() + MERGE_LOCK_MS);
  }

  async beginMerge(keyHash: string, target: string, preparedAt: number): Promise<void> {
    if (!this.identify(keyHash)) throw createError("wrong-merge-key");
    if (this.#store.hasMergeLock() || Date.now() > preparedAt + MERGE_LOCK_MS / 2)
      throw createError("merge-in-progress");
    this.database.commit(() => {
      this.#store.writeRedirect({ target, keyHash });
      this.#enqueue([{ type: "transfer" }]);
    });
    // The call succeeds only once the target has the profile, and so can revoke or delete all of it.
    await transferProfile(this.env, this.#store);
    await this.outbox.flush((destination) => destination === "transfer");
  }

  importProfile({ profile: source, keyHash, seats, clubs, subscribers }: MergedPlayer): void {
    const previous = this.#requireProfile();
    if (listPlayerIds(previous).includes(source.id)) return;
    const profile = mergeProfiles(previous, source, keyHash);
    this.database.commit(() => {
      this.#store.writeProfile(profile);
      this.#store.setMergeLock(source.id, undefined);
      this.#store.writeSeats(
        seats.reduceRight((all, notice) => applySeatNotice(all, notice) ?? all, this.#store.readSeats()),
      );
      this.#store.writeClubs([
        ...new Map(
          [...this.#store.readClubs(), ...clubs]
            .sort((a, b) => Number(a.listed) - Number(b.listed))
            .map((club) => [club.id, club]),
        ).values(),
      ]);
      for (const subscriber of subscribers) this.#store.addSubscriber(subscriber);
      this.#publish(
        { type: "revoke", player: source.id, devices: [getDeviceId(keyHash)], reason: "revoked" },
        subscribers,
      );
      this.#publish({ type: "merge", from: source.id, into: toMe(profile) }, subscribers);
      if (profile.banned) this.#publishRevocation({ ...profile, banned: false }, profile);
    });
  }

  async importMatch(source: StoredEntry, chunks: ArrayBuffer[]): Promise<void> {
    const compressed =
      chunks.length > 0 ? await compressRecord(await new Response(decompressRecord(chunks)).text()) : undefined;
    // The source retries after an error, and its call is then forwarded.
    if (this.#store.readRedirect()) throw new Error(`Match ${source.id} arrived while its player was being merged`);
    this.#history.addEntry(this.#history.resolveId(source, listPlayerIds(this.#requireProfile())), compressed);
  }

  finishMerge(): void {
    this.#requireProfile();
    this.#history.recomputeTotals();
  }

  deleteRedirect(): void {
    if (!this.exists) return;
    this.database.commit(() => {
      this.#store.writeRedirect(undefined);
      this.#store.deleteAll();
    });
  }

  exportData(currentDevice: number): ReadableStream<Uint8Array> {
    return streamText(generateExport(this.#store, this.#history, this.#requireProfile(), currentDevice));
  }

  async deleteData(): Promise<void> {
    this.#deleteProfile();
    await this.outbox.flush(() => true);
  }

  protected override getDeadline(): number {
    return this.#store.getExpiryTime();
  }

  protected override onAlarm(): void {
    if (Date.now() >= this.getDeadline()) this.#deleteProfile();
  }

  protected override isDeleted(): boolean {
    return this.#store.isEmpty();
  }

  protected override deliver({ message }: OutboxEntry<PlayerMessage>, signal: AbortSignal): Promise<void> {
    switch (message.type) {
      case "push":
        return this.#deliverPush(message.device, message.message, signal);
      case "club":
        return getCompetition(this.env, message.club).call("updatePlayer", message.player, message.name);
      case "access":
        return this.#deliverAccessEvent(message.subscriber, message.event);
      case "transfer":
        return this.#transfer();
      case "deleteRedirect":
        return getPlayer(this.env, message.player).call("deleteRedirect");
      case "forgetCodes":
        return getKeyStore(this.env).call("deleteCodes", message.player);
    }
  }

  #findProfile(): Profile | undefined {
    return this.exists ? this.#store.readProfile() : undefined;
  }

  /** The player can be deleted between the check of a key and its use. */
  #requireProfile(): Profile {
    const profile = this.#findProfile();
    if (!profile) throw createError("wrong-key");
    return profile;
  }

  #enqueue(messages: readonly PlayerMessage[], delayMs?: number): void {
    const envelopes = messages.map((message) => ({ ...toEnvelope(message), delayMs }));
    this.outbox.enqueue(`player-${String(this.ctx.id).slice(0, 8)}`, envelopes);
  }

  #buildClubMessages(player: string, name: string | null): PlayerMessage[] {
    return this.#store.readClubs().map(({ id }) => ({ type: "club", club: id, player, name }));
  }

  #publish(event: AccessEvent, subscribers: readonly Subscriber[]): void {
    this.#enqueue(subscribers.map((subscriber) => ({ type: "access", subscriber, event })));
  }

  /** A room may still know the player by a merged id, so the event is sent for each of their ids. */
  #publishRevocation(previous: Profile, next: Profile | undefined): void {
    const revocation = findRevocation(previous, next);
    if (!revocation) return;
    const subscribers = this.#store.listSubscribers();
    for (const player of listPlayerIds(previous)) this.#publish({ type: "revoke", ...revocation, player }, subscribers);
  }

  /** `subscriber` learnt of `addressee` too late to be told of its merge. */
  #correctStaleId(addressee: string, subscriber: Subscriber): void {
    const profile = this.#findProfile();
    if (!profile || profile.id === addressee) return;
    this.database.commit(() => {
      this.#store.addSubscriber(subscriber);
      this.#publish({ type: "merge", from: addressee, into: toMe(profile) }, [subscriber]);
    });
  }

  #deleteProfile(): void {
    const profile = this.#findProfile();
    if (!profile) return;
    this.database.commit(() => {
      this.outbox.remove(({ message }) => message.type === "push");
      this.#publishRevocation(profile, undefined);
      for (const player of listPlayerIds(profile)) {
        this.#enqueue([{ type: "forgetCodes", player }, ...this.#buildClubMessages(player, null)]);
        if (player !== profile.id) this.#enqueue([{ type: "deleteRedirect", player }]);
      }
      this.#store.deleteAll();
    });
  }

  async #transfer(): Promise<void> {
    await transferProfile(this.env, this.#store);
    const redirect = this.#store.readRedirect();
    if (!redirect) return;
    const isComplete = await transferMatches(this.env, redirect, this.#history);
    this.database.commit(() => (isComplete ? this.#store.deleteAll() : this.#enqueue([{ type: "transfer" }])));
  }

  async #deliverAccessEvent(subscriber: Subscriber, event: AccessEvent): Promise<void> {
    const name = subscriber.slice(subscriber.indexOf(":") + 1);
    if (subscriber.startsWith("club:")) return getCompetition(this.env, name).call("receiveAccessEvent", event);
    const exists = await findRoom(this.env, name)
      .call("execute", event)
      .then(() => true, ignoreErrors("no-such-room"));
    if (!exists) this.#store.removeSubscriber(subscriber);
  }

  #requireEntry(id: string): StoredEntry {
    const entry = this.#history.findEntry(id);
    if (!entry) throw createError("not-in-history");
    return entry;
  }

  async #receiveResult(result: MatchResult, addressee: string): Promise<void> {
    const received = buildEntryFromResult(addressee, migrateResult(result));
    // If a merge begins during the `await`, this throws: the room then retries, and its call is forwarded.
    const resolveEntry = (): StoredEntry | undefined => {
      if (this.exists && this.#store.readRedirect()) throw new Error(`Player ${addressee} is being merged`);
      const profile = this.#findProfile();
      const entry = profile && received && this.#history.resolveId(received, listPlayerIds(profile));
      return entry && this.#history.isNew(entry) ? entry : undefined;
    };
    if (!resolveEntry()) return;
    const compressed = result.sealed ? undefined : await fetchRecord(this.env, result);
    const entry = resolveEntry();
    if (entry) this.#history.addEntry(compressed || result.sealed ? entry : { ...entry, record: "gone" }, compressed);
  }

  #receiveSeat(notice: SeatNotice): void {
    const profile = this.#findProfile();
    if (!profile) return;
    const previous = this.#store.readSeats();
    const seats = applySeatNotice(previous, notice);
    if (!seats) return;
    const alert = buildAlert(
      notice,
      previous.find(({ room }) => room === notice.room),
    );
    const pushes = profile.devices.flatMap(({ id, push }): PlayerMessage[] =>
      alert && push ? [{ type: "push", device: id, message: alert.message }] : [],
    );
    this.database.commit(() => {
      this.#store.writeSeats(seats);
      if (notice.status === "closed") this.#store.removeSubscriber(`room:${notice.room}`);
      this.#enqueue(pushes, alert?.delayMs);
    });
  }

  async #deliverPush(device: number, message: PushMessage, signal: AbortSignal): Promise<void> {
    const findSubscription = () => this.#findProfile()?.devices.find(({ id }) => id === device)?.push;
    const subscription = findSubscription();
    const isStillDue = this.#store.readSeats().some(({ room, yourTurn }) => room === message.room && yourTurn);
    if (
      !subscription ||
      !isStillDue ||
      this.#findProfile()?.banned ||
      !isPushService(subscription.endpoint, this.env.BAIZE_PUSH_ORIGIN)
    )
      return;
    const outcome = await sendPush((await getServerSecrets(this.env)).push, subscription, message, signal);
    if (outcome === "expired" && findSubscription()?.endpoint === subscription.endpoint)
      this.changeProfile({ type: "setPush", device, push: undefined });
  }
}
