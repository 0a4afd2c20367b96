// The system under test, driven through its HTTP API and sockets, with a record of what should be true of it.
import { vi } from "vitest";
import { Platform } from "./platform.ts";

export const ADMIN_KEY = "model-admin-key-0123456789";
const WEEK_SECONDS = 7 * 86_400;

export class System {
  /** `{id, isDeleted, isBanned, wasBanned, mergedInto, matches}` */
  players = [];
  /** `{key, player, isRevoked, tokens, endedTokens, sockets}` */
  devices = [];
  /** `{code, sockets}` */
  rooms = [];
  #nextId = 0;

  constructor(worker) {
    this.platform = new Platform(worker, { RATE_LIMITS: "off", BAIZE_ADMIN_KEY: ADMIN_KEY });
  }

  /** Three players with two devices each, all in one club, with a running match at its table and at a private one. */
  async setUp() {
    await this.platform.env.KEY_STORE.getByName("default").invoke("getSecrets", []);
    for (const name of ["Ada", "Bo", "Cy"]) await this.linkDevice(await this.createPlayer(name));
    const [ada, , bo, , cy] = this.devices;
    this.club = (await this.call("POST", "/clubs", ada.key, { name: "Club" })).body;
    for (const device of [bo, cy]) await this.joinClub(device);
    const body = { game: "canasta", options: { players: 2 }, settings: { turnSeconds: WEEK_SECONDS } };
    for (const [path, devices] of [
      [`/clubs/${this.club.id}/tables`, [ada, bo]],
      ["/rooms", [bo, cy]],
    ]) {
      const room = { code: (await this.call("POST", path, ada.key, body)).body.code, sockets: [] };
      this.rooms.push(room);
      for (const device of devices) await this.joinRoom(device, room);
      await this.sendCommand(room.sockets[0], { type: "start" });
    }
  }

  async call(method, path, key, body) {
    const headers = key ? { Authorization: `Bearer ${key}` } : {};
    const response = await this.platform.fetch(path, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text) };
  }

  /** Makes the call with `failure` injected, and repeats it as a client would if that made it fail. */
  async callWithFailure(failure, ...args) {
    this.platform.failure = failure && { ...failure };
    const response = await this.call(...args);
    this.platform.failure = undefined;
    return response.status === 500 ? this.call(...args) : response;
  }

  createToken() {
    return `token-${this.#nextId++}`.padEnd(22, "-");
  }

  async createPlayer(name) {
    const { id, key } = (await this.call("POST", "/players", undefined, { name })).body;
    this.players.push({ id, isDeleted: undefined });
    return this.#addDevice(key, this.players.at(-1));
  }

  async linkDevice(device) {
    const { code } = (await this.call("POST", "/me/link-code", device.key)).body;
    const { key } = (await this.call("POST", "/players/sign-in", undefined, { code })).body;
    return this.#addDevice(key, device.player);
  }

  joinClub(device) {
    return this.call("POST", `/clubs/${this.club.id}/members`, device.key, { invite: this.club.invite });
  }

  /** Follows merges. */
  resolvePlayer(player) {
    return player.mergedInto ? this.resolvePlayer(player.mergedInto) : player;
  }

  findPlayer(id) {
    const player = this.players.find((candidate) => candidate.id === id);
    return player && this.resolvePlayer(player);
  }

  listDevices(player) {
    return this.devices.filter((device) => this.resolvePlayer(device.player) === player);
  }

  hasAccess(device) {
    const { isDeleted, isBanned } = this.resolvePlayer(device.player);
    return !device.isRevoked && !isDeleted && !isBanned;
  }

  /** Everything that `device` holds now must stop working. */
  endAccess(device) {
    device.endedTokens.push(...device.tokens.splice(0));
    device.endedSockets.push(...device.sockets.splice(0));
  }

  async sendHello(room, hello) {
    const socket = await this.platform.connect(`/rooms/${room.code}/socket`);
    await socket.sendFrame({ type: "hello", protocol: 1, ...hello });
    return socket;
  }

  /** Connects as the page does: with the device's key and its token for the room, or a new token if that has ended. */
  async joinRoom(device, room, hello = {}) {
    const held = device.tokens.findLast((entry) => entry.room === room && !entry.isReplaced);
    const token = (!hello.pass && held?.token) || this.createToken();
    const socket = await this.sendHello(room, { token, playerKey: device.key, ...hello });
    if (socket.frames[0]?.type !== "snapshot") {
      if (held) held.isReplaced = true;
      return socket;
    }
    if (token !== held?.token) device.tokens.push({ room, token });
    this.#track(device, room, socket);
    return socket;
  }

  /** Moves the seat of `socket` to a browser without a player, which `device` is then answerable for. */
  async moveToGuest(device, room, socket) {
    const [pass, token] = [this.createToken(), this.createToken()];
    await this.sendCommand(socket, { type: "makePass", pass });
    const moved = await this.sendHello(room, { token, pass });
    if (moved.frames[0]?.type !== "snapshot") return;
    device.tokens.push({ room, token, isReplaced: true });
    this.#track(device, room, moved);
  }

  async followClub(device) {
    const socket = await this.platform.connect(`/clubs/${this.club.id}/socket`);
    await socket.sendFrame({ type: "hello", playerKey: device.key });
    device.sockets.push(socket);
  }

  sendCommand(socket, command) {
    return socket.sendFrame({ type: "command", id: `r${this.#nextId++}`, command });
  }

  listDueAlarms(horizonMs) {
    return this.platform.slots.filter(({ alarmTime }) => alarmTime !== null && alarmTime <= Date.now() + horizonMs);
  }

  async runAlarm(slot) {
    await vi.advanceTimersByTimeAsync(Math.max(0, slot.alarmTime - Date.now()));
    await slot.runAlarm();
  }

  /** Fires alarms until every outbox is empty. Retries after injected failures are due within a minute. */
  async drain() {
    for (let count = 0; ; count++) {
      if (count > 2000) throw new Error("The alarms never stop");
      const [next] = this.listDueAlarms(60_000).sort((a, b) => a.alarmTime - b.alarmTime);
      if (!next) break;
      await this.runAlarm(next);
    }
    await vi.advanceTimersByTimeAsync(1000);
  }

  #track(device, room, socket) {
    Object.assign(socket, { device, room });
    device.sockets.push(socket);
    room.sockets.push(socket);
  }

  #addDevice(key, player) {
    this.devices.push({ key, player, tokens: [], sockets: [], endedTokens: [], endedSockets: [] });
    return this.devices.at(-1);
  }
}
