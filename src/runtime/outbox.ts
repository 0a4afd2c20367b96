// Messages for other objects and outside services. Each is stored by the commit that caused it and delivered at least
// once, in any order, so a receiver must be idempotent.

export interface Envelope<Message> {
  /** Names the queue. Each queue delivers one message at a time, independently of the others. */
  readonly destination: string;
  readonly message: Message;
  /** A later message with the same `destination` and `replaceKey` replaces this one. */
  readonly replaceKey?: string;
  readonly delayMs?: number;
  /** The entry is dropped after this many failures. Without it, delivery is retried indefinitely. */
  readonly maxAttempts?: number;
}

export interface OutboxEntry<Message> extends Omit<Envelope<Message>, "delayMs"> {
  readonly sequence: number;
  /** The receiver's idempotency key, identical in every attempt. */
  readonly id: string;
  readonly failureCount: number;
  readonly dueAt: number;
}

/** The stored entries whose sequence numbers lie in one range of `PAGE_SIZE`. */
export interface OutboxPage<Message> {
  /** The highest sequence number that had been assigned when the page was written. */
  readonly lastSequence: number;
  readonly entries: readonly OutboxEntry<Message>[];
}

export interface OutboxPorts<Message> {
  now(): number;
  readPages(): OutboxPage<Message>[];
  /** Deletes the page if `page` is undefined. */
  writePage(pageIndex: number, page: OutboxPage<Message> | undefined): void;
  /** Runs `write` in a transaction. */
  commit(write: () => void): void;
  /** Rejects if the delivery must be retried. `signal` aborts after `DELIVERY_TIMEOUT_MS`. */
  deliver(entry: OutboxEntry<Message>, signal: AbortSignal): Promise<unknown>;
  /** `retryAt` is the time of the entry's next attempt. */
  onFailure(entry: OutboxEntry<Message>, error: unknown, retryAt: number): void;
}

type DestinationFilter = (destination: string) => boolean;

export const DELIVERY_TIMEOUT_MS = 15_000;
/** Entries share a row, since Cloudflare bills by the row; 32 of the largest webhook bodies stay far below 2 MB. */
const PAGE_SIZE = 32;
/** The free plan allows 50 subrequests in one event. */
const MAX_DELIVERIES_PER_DISPATCH = 32;
/** How long `dispatch` waits for slow destinations before it lets them finish in the background. */
const DISPATCH_WAIT_MS = 250;
const MAX_FLUSH_ROUNDS = 4;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 3_600_000;

function getPageIndex(sequence: number): number {
  return Math.floor(sequence / PAGE_SIZE);
}

/** Calls `run` with a signal that aborts after `timeoutMs`, and settles as it does or with `onTimeout` at that time. */
async function raceTimeout<Value>(
  timeoutMs: number,
  run: (signal: AbortSignal) => Promise<Value>,
  onTimeout: () => Value,
): Promise<Value> {
  // `AbortSignal.timeout` can't be cancelled, and a pending timer prevents hibernation.
  const controller = new AbortController();
  const timeout = Promise.withResolvers<void>();
  const timer = setTimeout(() => timeout.resolve(), timeoutMs);
  const timedOut = timeout.promise.then(onTimeout).finally(() => controller.abort());
  return Promise.race([timedOut, (async () => run(controller.signal))()]).finally(() => clearTimeout(timer));
}

export class Outbox<Message> {
  readonly #ports: OutboxPorts<Message>;
  /** A cache of the stored pages. */
  #state: OutboxPage<Message> | undefined;
  /** The queues that are delivering, or whose outcomes are not stored yet, by destination. */
  readonly #runs = new Map<string, { readonly done: Promise<void>; isDone: boolean }>();
  /** Outcomes that are not stored yet, by sequence number: the time of the next attempt, or null after success. */
  readonly #outcomes = new Map<number, number | null>();

  constructor(ports: OutboxPorts<Message>) {
    this.#ports = ports;
  }

  get entries(): readonly OutboxEntry<Message>[] {
    return this.#load().entries;
  }

  /** Call it after a transaction has rolled back, or the storage was deleted. */
  invalidate(): void {
    this.#state = undefined;
  }

  /** Call it in the transaction of the change. `sender` prefixes each `id`, and must be unique to this outbox. */
  enqueue(sender: string, envelopes: readonly Envelope<Message>[]): void {
    const now = this.#ports.now();
    const firstSequence = this.#load().lastSequence + 1;
    this.import(
      envelopes.map(({ delayMs = 0, ...envelope }, index) => ({
        ...envelope,
        id: `${sender}-${firstSequence + index}`,
        failureCount: 0,
        dueAt: now + delayMs,
      })),
    );
  }

  /** Appends entries that have ids already. No later id is numbered `minSequence` or lower. */
  import(added: readonly Omit<OutboxEntry<Message>, "sequence">[], minSequence = 0): void {
    if (added.length === 0 && minSequence === 0) return;
    const state = this.#load();
    let lastSequence = Math.max(state.lastSequence, minSequence);
    const entries = new Map<unknown, OutboxEntry<Message>>();
    for (const entry of [...state.entries, ...added.map((entry) => ({ ...entry, sequence: ++lastSequence }))]) {
      const key = entry.replaceKey === undefined ? entry.sequence : `${entry.destination} ${entry.replaceKey}`;
      entries.delete(key);
      entries.set(key, entry);
    }
    this.#save({ lastSequence, entries: [...entries.values()] });
  }

  /** Drops the entries that `shouldRemove` selects. Call it in a transaction. */
  remove(shouldRemove: (entry: OutboxEntry<Message>) => boolean): void {
    const state = this.#load();
    this.#save({ ...state, entries: state.entries.filter((entry) => !shouldRemove(entry)) });
  }

  /** Returns when `dispatch` must next be called, or Infinity if the outbox is empty. */
  getNextDispatchTime(): number {
    // A running queue needs the alarm only if the object is reset before its outcomes are stored.
    const leaseEnd = this.#ports.now() + DELIVERY_TIMEOUT_MS;
    return this.entries.reduce(
      (earliest, { destination, dueAt }) => Math.min(earliest, this.#runs.has(destination) ? leaseEnd : dueAt),
      Number.POSITIVE_INFINITY,
    );
  }

  /** Starts the due deliveries. Resolves when they have finished, or after `DISPATCH_WAIT_MS`. */
  async dispatch(): Promise<void> {
    const runs = this.#startQueues(() => true);
    if (runs.length === 0) return;
    await raceTimeout<unknown>(
      DISPATCH_WAIT_MS,
      () => Promise.all(runs),
      () => undefined,
    );
    // If this write fails, the entries are delivered again when the lease ends.
    for (const run of runs) run.then(() => this.#storeOutcomes()).catch(() => undefined);
    this.#storeOutcomes();
  }

  /** Resolves when each due entry of the selected destinations has had an attempt, within `MAX_FLUSH_ROUNDS`. */
  async flush(isSelected: DestinationFilter): Promise<void> {
    for (let round = 0; round < MAX_FLUSH_ROUNDS; round++) {
      this.#startQueues(isSelected);
      const runs = [...this.#runs].filter(([destination]) => isSelected(destination));
      if (runs.length === 0) return;
      await Promise.all(runs.map(([, { done }]) => done));
      this.#storeOutcomes();
    }
  }

  /** Shares `MAX_DELIVERIES_PER_DISPATCH` evenly between the idle queues, those that have waited longest first. */
  #startQueues(isSelected: DestinationFilter): Promise<void>[] {
    const now = this.#ports.now();
    const due = this.entries
      .filter(({ destination, dueAt }) => dueAt <= now && !this.#runs.has(destination) && isSelected(destination))
      .sort((a, b) => a.dueAt - b.dueAt);
    const queues = [...Map.groupBy(due, ({ destination }) => destination)].slice(0, MAX_DELIVERIES_PER_DISPATCH);
    return queues.map(([destination, entries]) => {
      const share = entries.slice(0, Math.floor(MAX_DELIVERIES_PER_DISPATCH / queues.length));
      const run = {
        isDone: false,
        done: this.#runQueue(share).then(() => {
          run.isDone = true;
        }),
      };
      this.#runs.set(destination, run);
      return run.done;
    });
  }

  async #runQueue(entries: readonly OutboxEntry<Message>[]): Promise<void> {
    // Yields first, so that a delivery that commits finds its queue registered as running.
    await undefined;
    for (const entry of entries) {
      if (!this.entries.some(({ sequence }) => sequence === entry.sequence)) continue;
      try {
        await raceTimeout(
          DELIVERY_TIMEOUT_MS,
          (signal) => this.#ports.deliver(entry, signal),
          () => {
            throw new Error(`Delivery of ${entry.id} timed out after ${DELIVERY_TIMEOUT_MS} ms`);
          },
        );
        this.#outcomes.set(entry.sequence, null);
      } catch (error) {
        const retryAt = this.#ports.now() + Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** entry.failureCount);
        this.#outcomes.set(entry.sequence, retryAt);
        this.#ports.onFailure(entry, error, retryAt);
      }
    }
  }

  /** Removes the delivered entries and reschedules the failed ones, in one write. */
  #storeOutcomes(): void {
    let hasFinishedRun = false;
    for (const [destination, { isDone }] of this.#runs) if (isDone) hasFinishedRun = this.#runs.delete(destination);
    if (!hasFinishedRun) return;
    const state = this.#load();
    const entries = state.entries.flatMap((entry) => {
      const dueAt = this.#outcomes.get(entry.sequence);
      if (dueAt === undefined) return entry;
      const failureCount = entry.failureCount + 1;
      return dueAt === null || failureCount === entry.maxAttempts ? [] : { ...entry, failureCount, dueAt };
    });
    this.#outcomes.clear();
    this.#ports.commit(() => this.#save({ ...state, entries }));
  }

  #load(): OutboxPage<Message> {
    if (!this.#state) {
      const pages = this.#ports.readPages();
      this.#state = {
        lastSequence: Math.max(0, ...pages.map(({ lastSequence }) => lastSequence)),
        entries: pages.flatMap(({ entries }) => entries).sort((a, b) => a.sequence - b.sequence),
      };
    }
    return this.#state;
  }

  /** Writes the pages that differ. The newest page stays even when it is empty, to retain `lastSequence`. */
  #save(next: OutboxPage<Message>): void {
    const previous = this.#load();
    const changed = new Set(previous.entries).symmetricDifference(new Set(next.entries));
    const dirtyPages = new Set([...changed].map(({ sequence }) => getPageIndex(sequence)));
    const newestPage = getPageIndex(next.lastSequence);
    if (next.lastSequence !== previous.lastSequence)
      dirtyPages.add(newestPage).add(getPageIndex(previous.lastSequence));
    const pages = Map.groupBy(next.entries, ({ sequence }) => getPageIndex(sequence));
    for (const pageIndex of dirtyPages) {
      const entries = pages.get(pageIndex) ?? [];
      const isNeeded = entries.length > 0 || pageIndex === newestPage;
      this.#ports.writePage(pageIndex, isNeeded ? { lastSequence: next.lastSequence, entries } : undefined);
    }
    this.#state = next;
  }
}
