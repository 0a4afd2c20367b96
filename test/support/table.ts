import { bots } from "../../src/bots/registry.ts";
import { DEFAULT_SETTINGS } from "../../src/domain/room/options.ts";
import { getSeatIndex } from "../../src/domain/room/people.ts";
import { createRoomState } from "../../src/domain/room/plan.ts";
import { reduceRoom } from "../../src/domain/room/reducer.ts";
import { buildSummary, SnapshotBuilder } from "../../src/domain/room/snapshots.ts";
import { findGame } from "../../src/engine/registry.ts";
import { hashTypedSeed } from "../../src/records/seed.ts";
import { verifyRecord } from "../../src/records/verify.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 1440 * MINUTE;
export const NAMES = ["Ada", "Bob", "Cy", "Di"];
/** A game of Canasta that ends after one round. */
export const SHORT = { preset: "classic", rounds: 1 };

let requestCount = 0;

/** Drives `reduceRoom` without a server. Unless `empty`, Ada has joined as person 1, the host. */
export class Table {
  room;
  context;
  log = [];
  /** Everything that the room has enqueued for players and clubs. */
  notices = [];
  head;
  /** The time of the latest `scheduleAlarm` effect. */
  alarmTime;

  constructor(gameId, options, { seed = "table", plan = {}, empty = false, ...context } = {}) {
    const game = findGame(gameId);
    this.context = {
      game,
      bot: bots[gameId],
      now: 0,
      present: new Set(),
      drawSeed: () => hashTypedSeed(seed),
      ...context,
    };
    const settings = { ...DEFAULT_SETTINGS, ...plan.settings };
    const roomPlan = { game: gameId, options: this.context.game.optionsSchema.parse(options), ...plan, settings };
    this.room = createRoomState("K7PQ2M", roomPlan, this.context);
    this.applyInput({ type: "created" });
    if (!empty) this.join("Ada");
  }

  /**
   * Returns the reducer's result, with its effects also keyed by type, and the logged `errorCodes`.
   */
  applyInput(input) {
    const result = reduceRoom(this.room, input, this.context);
    this.room = result.room;
    this.log.push(...result.log);
    this.notices.push(...result.notices);
    this.head ??= result.record;
    for (const effect of result.effects) {
      if (effect.type === "scheduleAlarm") this.alarmTime = effect.at;
      if (effect.type === "close") this.#setPresent(effect.person, false);
      if (effect.type === "admit" && !effect.identity.watchOnly) this.#setPresent(effect.identity.person, true);
    }
    const errorCodes = result.effects.flatMap(({ type, code }) => (type === "logError" ? code : []));
    return { ...result, ...Object.fromEntries(result.effects.map((effect) => [effect.type, effect])), errorCodes };
  }

  #setPresent(person, isPresent) {
    const others = [...this.context.present].filter((id) => id !== person);
    this.context = { ...this.context, present: new Set(isPresent ? [...others, person] : others) };
  }

  /** Returns the person's id, or else the closing or refusal. `name` is also the default token. */
  join(name, visitor = {}) {
    const { admit, closeSender, refuse } = this.applyInput({
      type: "hello",
      visitor: { token: name, name, ...visitor },
    });
    return admit?.identity.person ?? closeSender?.closing ?? refuse.error;
  }

  disconnect(person) {
    this.#setPresent(person, false);
    return this.applyInput({ type: "presence" });
  }

  /** Advances the clock by `ms`, and fires the alarm at each time that the room requests. */
  advanceTime(ms) {
    const endTime = this.context.now + ms;
    for (let alarmCount = 0; this.alarmTime <= endTime; alarmCount++) {
      if (alarmCount > 50_000) throw new Error("The alarm keeps firing without advancing");
      this.context = { ...this.context, now: Math.max(this.context.now, this.alarmTime) };
      this.applyInput({ type: "alarm" });
    }
    this.context = { ...this.context, now: endTime };
  }

  get summary() {
    return buildSummary(this.room, this.context);
  }

  /** Returns the snapshot that a connection of `person` would receive now. */
  getSnapshot(person) {
    return new SnapshotBuilder({ room: this.room }, this.context).build({ person, watchOnly: false });
  }

  /** The occupants' names by seat. */
  get names() {
    return this.summary.seats.map((seat) => seat?.name ?? null);
  }

  /** Applies `request`, and returns any refusal as `error`. */
  tryRequest(person, request) {
    const from = { person, watchOnly: false };
    const result = this.applyInput({ type: "request", from, request: { id: `r${requestCount++}`, ...request } });
    return { ...result, error: result.refuse?.error, hint: result.acknowledge?.acknowledgement.hint };
  }

  /** The refusal's code, or `ok`. */
  getCommandResult(person, type, fields = {}) {
    return this.tryRequest(person, { type: "command", command: { type, ...fields } }).error?.code ?? "ok";
  }

  request(request, person = 1) {
    const result = this.tryRequest(person, request);
    if (result.error) throw new Error(result.error.message);
    return result;
  }

  command(type, fields = {}, person = 1) {
    return this.request({ type: "command", command: { type, ...fields } }, person);
  }

  /** Fills the free seats with bots. */
  start() {
    for (const [seat, occupant] of this.room.seats.entries()) if (!occupant) this.command("addBot", { seat });
    this.command("stir", { entropy: "ab".repeat(16) });
    return this.command("start");
  }

  /** Plays the hint of `person` if they are to act, or else fires the alarm 5 seconds later. */
  move(person = 1) {
    const seat = getSeatIndex(this.room, person);
    if (this.room.play.toAct.includes(seat)) {
      const action = this.command("hint", {}, person).hint;
      return this.request({ type: "act", step: this.room.steps[seat], action }, person);
    }
    this.context = { ...this.context, now: this.context.now + 5000 };
    return this.applyInput({ type: "alarm" });
  }

  get record() {
    const actions = this.log.flatMap(({ move }) => move ?? []);
    return JSON.parse(JSON.stringify({ ...this.head, actions, events: this.log.map(({ events }) => events) }));
  }

  get recordVerification() {
    return verifyRecord(this.context.game, this.record).result;
  }

  /** Plays the hints of connected people until `isReached` returns true or the match ends. */
  playUntil(isReached = () => false) {
    while (!this.head && !isReached()) {
      const movers = this.room.play.toAct.map((seat) => this.room.seats[seat]);
      const mover = movers.find(({ person, standIn }) => person && !standIn && this.context.present.has(person.id));
      if (mover) this.move(mover.person.id);
      else if (this.alarmTime > this.context.now + DAY)
        throw new Error("No person is to act, and no alarm is due within a day");
      else this.advanceTime(Math.max(0, this.alarmTime - this.context.now));
    }
  }

  /** Plays a whole match, and returns its record. */
  playOut() {
    this.start();
    while (!this.head) this.move();
    return this.record;
  }
}

/** Returns a lobby with `personCount` people in the first seats. Each one's id is their seat index plus 1. */
export function createLobbyTable(personCount, game = "canasta", options = SHORT, tableOptions = {}) {
  const table = new Table(game, options, tableOptions);
  for (const name of NAMES.slice(1, personCount)) table.join(name);
  return table;
}

/** As `createLobbyTable`, with bots in the other seats and the match started. */
export function createPlayingTable(personCount, game = "canasta", options = SHORT, tableOptions = {}) {
  const table = createLobbyTable(personCount, game, options, tableOptions);
  table.start();
  return table;
}
