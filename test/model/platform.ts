// An in-memory stand-in for the Workers runtime, on which the real objects and HTTP handlers run. Alarms fire only when
// a test says so, which is what delays and reorders deliveries.
import { DatabaseSync } from "node:sqlite";

const BINDINGS = {
  ROOM: "Room",
  PLAYER: "Player",
  CLUB: "Club",
  DAILY: "Daily",
  KEY_STORE: "KeyStore",
  OPERATOR: "Operator",
};

/** The server's end of a WebSocket. What it is sent is collected in `frames`. */
class FakeSocket {
  frames = [];
  closing;
  bufferedAmount = 0;
  #attachment = null;

  accept() {}

  send(text) {
    if (!this.closing) this.frames.push(JSON.parse(text));
  }

  close(code, reason) {
    this.closing ??= { code, reason };
  }

  serializeAttachment(attachment) {
    this.#attachment = structuredClone(attachment);
  }

  deserializeAttachment() {
    return this.#attachment;
  }
}

export const WORKER_GLOBALS = {
  WebSocketRequestResponsePair: class {},
  WebSocketPair: class {
    0 = new FakeSocket();
    1 = this[0];
  },
  // Node refuses status 101.
  Response: class extends Response {
    constructor(body, init) {
      super(body, init?.status === 101 ? undefined : init);
      this.webSocket = init?.webSocket;
    }
  },
};

/** What survives when an object is evicted: its database, its alarm and its sockets. */
class ObjectSlot {
  alarmTime = null;
  sockets = [];
  #database = new DatabaseSync(":memory:");
  #instance;
  #createInstance;

  constructor(name, createInstance) {
    this.name = name;
    this.#createInstance = createInstance;
  }

  getInstance() {
    this.#instance ??= this.#start();
    return this.#instance;
  }

  /** A crash drops the sockets too. */
  evict({ isCrash }) {
    this.#instance = undefined;
    if (isCrash) for (const socket of this.sockets.splice(0)) socket.close(1006, "");
  }

  async runAlarm() {
    this.alarmTime = null;
    await (await this.getInstance()).alarm();
  }

  async #start() {
    let initialization = Promise.resolve();
    const instance = this.#createInstance({
      id: { name: this.name, toString: () => this.name },
      storage: this.#createStorage(),
      blockConcurrencyWhile: (initialize) => (initialization = initialize()),
      acceptWebSocket: (socket) => this.sockets.push(socket),
      getWebSockets: () => this.sockets.filter(({ closing }) => !closing),
      setWebSocketAutoResponse: () => undefined,
      getWebSocketAutoResponseTimestamp: () => new Date(),
    });
    await initialization.catch((error) => {
      this.#instance = undefined;
      throw error;
    });
    return instance;
  }

  #exec(query, ...values) {
    const bindings = values.map((value) => (value instanceof ArrayBuffer ? new Uint8Array(value) : value));
    const isScript = values.length === 0 && !/^\s*SELECT/.test(query);
    const rows = isScript ? this.#database.exec(query) : this.#database.prepare(query).all(...bindings);
    return { toArray: () => rows ?? [] };
  }

  #createStorage() {
    return {
      sql: { exec: (...args) => this.#exec(...args), databaseSize: 0 },
      transactionSync: (write) => {
        this.#database.exec("BEGIN");
        try {
          const value = write();
          this.#database.exec("COMMIT");
          return value;
        } catch (error) {
          this.#database.exec("ROLLBACK");
          throw error;
        }
      },
      getAlarm: async () => this.alarmTime,
      setAlarm: async (time) => {
        this.alarmTime = time;
      },
      deleteAll: async () => {
        this.#database = new DatabaseSync(":memory:");
      },
    };
  }
}

export class Platform {
  slots = [];
  /** `skipCount` calls succeed, and the next one fails: before it runs, or with `isResponseLost` after it has. */
  failure;

  constructor(worker, vars) {
    this.worker = worker;
    const namespaces = Object.entries(BINDINGS).map(([binding, className]) => [
      binding,
      this.#createNamespace(worker[className]),
    ]);
    this.env = { ...vars, ...Object.fromEntries(namespaces) };
  }

  fetch(path, init) {
    return this.worker.default.fetch(new Request(`https://baize.test/api/v1${path}`, init), this.env);
  }

  /** Opens a socket. Its `sendFrame` resolves when the object has handled the frame. */
  async connect(path) {
    const { webSocket: socket } = await this.fetch(path, { headers: { Upgrade: "websocket" } });
    const slot = this.slots.find(({ sockets }) => sockets.includes(socket));
    socket.sendFrame = async (frame) => {
      if (!socket.closing) await (await slot.getInstance()).webSocketMessage(socket, JSON.stringify(frame));
    };
    socket.disconnect = async () => {
      if (!socket.closing) (await slot.getInstance()).webSocketClose(socket);
    };
    return socket;
  }

  #createNamespace(ObjectClass) {
    const slotsByName = new Map();
    const getSlot = (name) => {
      if (!slotsByName.has(name)) {
        slotsByName.set(name, new ObjectSlot(name, (ctx) => new ObjectClass(ctx, this.env)));
        this.slots.push(slotsByName.get(name));
      }
      return slotsByName.get(name);
    };
    return {
      idFromName: (name) => name,
      getByName: (name) => ({
        fetch: async (request) => (await getSlot(name).getInstance()).fetch(request),
        invoke: (method, args) => this.#invoke(getSlot(name), method, args),
      }),
    };
  }

  async #invoke(slot, method, args) {
    const failure = this.failure && this.failure.skipCount-- === 0 ? this.failure : undefined;
    if (failure && !failure.isResponseLost) throw new Error("Injected failure: request lost");
    const result = await (await slot.getInstance()).invoke(method, structuredClone(args));
    if (failure) throw new Error("Injected failure: response lost");
    return result;
  }
}
