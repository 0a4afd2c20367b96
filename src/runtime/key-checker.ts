import type { KeyCheck } from "../domain/player/keys.ts";

/** Checks keys for one room or club, so that a revocation that overtakes a check is not missed. */
export class KeyChecker {
  readonly #identify: (key: string) => Promise<KeyCheck>;
  #eventCount = 0;

  /** `identify` must also subscribe the object to the access events of the key's player. */
  constructor(identify: (key: string) => Promise<KeyCheck>) {
    this.#identify = identify;
  }

  /** Call it for each `AccessEvent`. A check in flight may predate the event, and is repeated. */
  invalidate(): void {
    this.#eventCount++;
  }

  /** Calls `use` synchronously with a result that is current. Rejects if the player's object can't be reached. */
  async check<Value>(key: string, use: (result: KeyCheck) => Value): Promise<Value> {
    for (;;) {
      const eventCount = this.#eventCount;
      const result = await this.#identify(key);
      if (eventCount === this.#eventCount) return use(result);
    }
  }
}
