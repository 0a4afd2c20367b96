// The subscribers of a club's feed. They run in a child process, so that parsing their frames delays no seat.
import { type Credentials, followClub } from "../../src/client/index.ts";
import { at } from "../../src/engine/lists.ts";

export interface SubscriberCommand {
  readonly server: string;
  readonly club: string;
  /** An empty list disconnects all subscribers. */
  readonly subscribers: readonly Credentials[];
}

/** Each connect and disconnect is broadcast to all other subscribers. */
const RECONNECT_INTERVAL_MS = 500;

let unsubscribers: (() => void)[] = [];
let reconnectTimer: ReturnType<typeof setInterval> | undefined;

async function executeCommand({ server, club, subscribers }: SubscriberCommand): Promise<void> {
  clearInterval(reconnectTimer);
  for (const stop of unsubscribers) stop();
  unsubscribers = [];
  const subscribe = (index: number): Promise<unknown> =>
    new Promise((onClub, onEnd) => {
      unsubscribers[index] = followClub({ server, club, key: at(subscribers, index).key, onClub, onEnd });
    });
  for (const index of subscribers.keys()) await subscribe(index);
  let reconnectCount = 0;
  const reconnectNext = (): void => {
    const index = reconnectCount++ % subscribers.length;
    at(unsubscribers, index)();
    void subscribe(index);
  };
  if (subscribers.length > 0) reconnectTimer = setInterval(reconnectNext, RECONNECT_INTERVAL_MS);
  process.send?.("done");
}

process.on("message", executeCommand).on("disconnect", () => process.exit());
