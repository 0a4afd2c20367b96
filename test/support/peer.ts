import { newToken } from "../../src/client/secrets.ts";

/** A raw socket to a room, for protocol tests. It runs in workerd and in Node. */
export class Peer {
  token = newToken();
  /** Every frame received, as text and parsed. */
  texts = [];
  frames = [];
  /** The latest snapshot frame. */
  last = undefined;
  closed: Promise<number>;
  closeCode = undefined;
  socket;
  #waiters = new Set<() => void>();
  #requests = 0;

  constructor(socket) {
    this.socket = socket;
    socket.addEventListener("message", ({ data }) => {
      this.texts.push(data);
      const frame = data === "pong" ? { type: "pong" } : JSON.parse(data);
      this.frames.push(frame);
      if (frame.type === "snapshot") this.last = frame;
      for (const check of this.#waiters) check();
    });
    socket.addEventListener("error", () => {});
    this.closed = new Promise((resolve) => {
      socket.addEventListener("close", ({ code }) => {
        this.closeCode = code;
        resolve(code);
        for (const check of this.#waiters) check();
      });
    });
  }

  #wait(find) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const found = find();
        if (found) resolve(found);
        else if (this.closeCode) reject(new Error(`Closed with ${this.closeCode}`));
        else return;
        this.#waiters.delete(check);
      };
      this.#waiters.add(check);
      check();
    });
  }

  until(predicate) {
    return this.#wait(() => this.last && predicate(this.last) && this.last);
  }

  send(frame) {
    this.socket.send(typeof frame === "string" || frame instanceof Uint8Array ? frame : JSON.stringify(frame));
  }

  /** Sends `frame`, and resolves with the first later frame that satisfies `predicate`. */
  exchange(frame, predicate = (_frame) => true) {
    const startIndex = this.frames.length;
    this.send(frame);
    return this.#wait(() => this.frames.slice(startIndex).find(predicate));
  }

  hello(fields = {}) {
    this.token = fields.token ?? this.token;
    return this.exchange({ type: "hello", protocol: 1, token: this.token, name: "Ada", ...fields });
  }

  request(frame) {
    const id = frame.id ?? `${this.token.slice(0, 2)}${Math.random().toString(36).slice(2, 8)}-${this.#requests++}`;
    return this.exchange({ ...frame, id }, (response) => response.ack === id || response.id === id);
  }

  command(type, fields = {}, id = undefined) {
    return this.request({ type: "command", id, command: { type, ...fields } });
  }

  act(action, fields = {}) {
    return this.request({ type: "act", step: this.last.you.step, action, ...fields });
  }

  /** Requests a current snapshot. When it resolves, every earlier frame has arrived. */
  fetchSnapshot() {
    return this.command("rollCall");
  }

  /** Returns the latest value of the optional snapshot field `name`, such as `chat`. */
  getLatest(name) {
    return this.frames.findLast((frame) => name in frame)?.[name];
  }

  close() {
    this.socket.close(1000);
    return this.closed;
  }
}

/** Resolves with the error code of `response`, or "ok". */
export const getResultCode = async (response) => (await response).error?.code ?? "ok";

/** Plays the hint of whichever of `peers` is to act. Returns false if the match has ended. */
export async function playOneMove(peers: Peer[]) {
  for (;;) {
    const { room, rev } = await peers[0].fetchSnapshot();
    if (room.status !== "playing") return false;
    const mover = peers.find((peer) => room.toAct.includes(peer.last.you.seat));
    if (!mover) {
      await peers[0].until((snapshot) => snapshot.rev > rev);
      continue;
    }
    const { hint } = await mover.command("hint");
    const response = await mover.act(hint);
    if (response.error) throw new Error(`The hint ${JSON.stringify(hint)} was refused: ${response.error.code}`);
    return true;
  }
}

export async function playToEnd(peers: Peer[], afterMove = async () => {}) {
  while (await playOneMove(peers)) await afterMove();
}

/** Returns helpers that create and join rooms through `fetchPath` and `openSocket`. */
export function createRoomHelpers(fetchPath, openSocket) {
  const post = (body) => fetchPath("/api/v1/rooms", { method: "POST", body: JSON.stringify(body) });
  const get = async (path) => (await fetchPath(`/api/v1${path}`)).json();
  const connect = async (code) => new Peer(await openSocket(`/api/v1/rooms/${code}/socket`));

  async function createTestRoom(body = {}) {
    const response = await post({ game: "canasta", ...body });
    if (response.status !== 201) throw new Error(await response.text());
    return (await response.json()).code;
  }

  async function join(code, hello = {}) {
    const peer = await connect(code);
    await peer.hello(hello);
    return peer;
  }

  /** Starts a match with `humanCount` peers in the first seats, and bots in the rest. */
  async function startMatch(humanCount, body = {}) {
    const code = await createTestRoom(body);
    const peers = [];
    for (let seat = 0; seat < humanCount; seat++) peers.push(await join(code, { name: `Player ${seat}` }));
    const [host] = peers;
    for (let seat = humanCount; seat < host.last.room.seats.length; seat++) await host.command("addBot", { seat });
    await host.command("start");
    for (const peer of peers) await peer.fetchSnapshot();
    return { code, peers, host, getMover: () => peers.find(({ last }) => last.room.toAct.includes(last.you.seat)) };
  }

  return { post, get, connect, createTestRoom, join, startMatch };
}
