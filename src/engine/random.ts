import { sha256 } from "@noble/hashes/sha2.js";
import { hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { at } from "./lists.ts";

const WORDS_PER_BLOCK = 8;
const WORD_RANGE = 2 ** 32;

/**
 * A named deterministic random stream. Block `n` is SHA-256(key, n as four bytes, name), so its output reveals nothing
 * about `key` or other streams. Store `position` to resume it.
 */
export class Stream {
  position: number;
  readonly #input: Uint8Array;
  readonly #counterOffset: number;
  #block: DataView | undefined;
  #blockNumber = -1;

  constructor(key: string, name: string, position = 0) {
    const keyBytes = hexToBytes(key);
    const nameBytes = utf8ToBytes(name);
    this.position = position;
    this.#counterOffset = keyBytes.length;
    this.#input = new Uint8Array(keyBytes.length + 4 + nameBytes.length);
    this.#input.set(keyBytes);
    this.#input.set(nameBytes, keyBytes.length + 4);
  }

  #nextWord(): number {
    const blockNumber = Math.floor(this.position / WORDS_PER_BLOCK);
    if (!this.#block || blockNumber !== this.#blockNumber) {
      new DataView(this.#input.buffer).setUint32(this.#counterOffset, blockNumber);
      this.#block = new DataView(sha256(this.#input).buffer);
      this.#blockNumber = blockNumber;
    }
    return this.#block.getUint32((this.position++ % WORDS_PER_BLOCK) * 4);
  }

  /** Returns an integer from 0 to `bound - 1`. Uses rejection sampling to avoid modulo bias. */
  int(bound: number): number {
    if (!(bound >= 1 && bound <= WORD_RANGE)) throw new RangeError(`bound must be from 1 to 2^32, got ${bound}`);
    const limit = WORD_RANGE - (WORD_RANGE % bound);
    for (;;) {
      const word = this.#nextWord();
      if (word < limit) return word % bound;
    }
  }

  /** Returns a number in [0, 1). */
  fraction(): number {
    return this.#nextWord() / WORD_RANGE;
  }

  pick<Item>(items: readonly Item[]): Item {
    return at(items, this.int(items.length));
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(last + 1);
      [result[last], result[other]] = [at(result, other), at(result, last)];
    }
    return result;
  }
}
