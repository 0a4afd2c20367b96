import { isDiskFull } from "./disk.ts";
import { logError } from "./log.ts";

/** An alarm set to the current time from inside its own handler can stall. */
const MIN_DELAY_MS = 5;
/** A stored alarm that is this far overdue may never fire, so it is set again. */
const OVERDUE_MS = 2000;
const FIRST_RETRY_MS = 1000;
const MAX_RETRY_MS = 600_000;

/** An object's single alarm. Setting it costs a row, so it only ever moves earlier; firing early is harmless. */
export class Alarm {
  readonly #storage: DurableObjectStorage;
  #storedTime = Number.POSITIVE_INFINITY;
  /** The earliest deadline that was requested while the handler ran or the disk was full. */
  #deferredTime = Number.POSITIVE_INFINITY;
  #hasRetryTimer = false;
  #isRunning = false;
  #failureCount = 0;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  async load(): Promise<void> {
    this.#storedTime = (await this.#storage.getAlarm()) ?? Number.POSITIVE_INFINITY;
  }

  /** Makes the alarm fire at `deadline` or earlier. */
  schedule(deadline: number): void {
    const now = Date.now();
    if (this.#storedTime < now - OVERDUE_MS) this.#storedTime = Number.POSITIVE_INFINITY;
    const time = Math.max(deadline, now + MIN_DELAY_MS);
    if (time >= this.#storedTime) return;
    if (this.#isRunning || isDiskFull()) this.#defer(time);
    else {
      this.#storedTime = time;
      // Not awaited, so that it commits atomically with the change that needs it.
      void this.#storage.setAlarm(time);
    }
  }

  /**
   * Runs the alarm's `handler`, and then sets the alarm once. If it throws, the alarm is retried with exponential
   * back-off and no limit: the platform's own retries stop after six.
   */
  async run(handler: () => Promise<void>): Promise<void> {
    this.#storedTime = Number.POSITIVE_INFINITY;
    this.#isRunning = true;
    try {
      await handler();
      this.#failureCount = 0;
    } catch (error) {
      logError({ code: "alarm-failed" }, error);
      this.#deferredTime = Date.now() + Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failureCount++);
    }
    this.#isRunning = false;
    this.#scheduleDeferred();
  }

  /** Setting the alarm is a write too, so on a full disk a timer keeps the object awake until there is space. */
  #defer(time: number): void {
    this.#deferredTime = Math.min(this.#deferredTime, time);
    if (this.#isRunning || this.#hasRetryTimer) return;
    this.#hasRetryTimer = true;
    setTimeout(() => {
      this.#hasRetryTimer = false;
      this.#scheduleDeferred();
    }, FIRST_RETRY_MS);
  }

  #scheduleDeferred(): void {
    const time = this.#deferredTime;
    this.#deferredTime = Number.POSITIVE_INFINITY;
    this.schedule(time);
  }
}
