import { LIMITS } from "../protocol/limits.ts";

const FRAME_MS = 1000 / LIMITS.framesPerSecond;
/**
 * A violation is a refusal directly after another. A client that honours the retry delay causes
 * none.
 */
const MAX_VIOLATIONS = 2 * LIMITS.frameBurst;
const VIOLATION_DECAY_MS = 500;

/**
 * One socket's token bucket. It is not stored, since a room hibernates only after the bucket has
 * refilled.
 */
export class FrameRateLimiter {
  #tokens: number = LIMITS.frameBurst;
  #violations = 0;
  #wasRefused = false;
  #updatedAt = 0;

  /** Consumes one token. Returns 0, or the milliseconds until one is available, or `flooding`. */
  consume(now: number): number | "flooding" {
    const elapsedMs = Math.max(0, now - this.#updatedAt);
    this.#updatedAt = now;
    this.#tokens = Math.min(LIMITS.frameBurst, this.#tokens + elapsedMs / FRAME_MS);
    this.#violations = Math.max(0, this.#violations - elapsedMs / VIOLATION_DECAY_MS);
    if (this.#tokens >= 1) {
      this.#tokens--;
      this.#wasRefused = false;
      return 0;
    }
    if (this.#wasRefused) this.#violations++;
    this.#wasRefused = true;
    return this.#violations > MAX_VIOLATIONS ? "flooding" : Math.ceil((1 - this.#tokens) * FRAME_MS);
  }
}
