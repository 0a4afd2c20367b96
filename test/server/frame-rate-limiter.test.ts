import { expect, it } from "vitest";
import { FrameRateLimiter } from "../../src/runtime/frame-rate-limiter.ts";

/**
 * Whether a minute of frames closes the socket. `getDelayMs` maps each requested wait to the delay of the next
 * frame.
 */
function isClosedForFlooding(getDelayMs) {
  const limiter = new FrameRateLimiter();
  for (let now = 0; now < 60_000;) {
    const wait = limiter.consume(now);
    if (wait === "flooding") return true;
    now += getDelayMs(wait);
  }
  return false;
}

it.each([50, 55, 1000])("closes a socket that keeps up %i frames a second, whatever it is told", (rate) => {
  expect(isClosedForFlooding(() => 1000 / rate)).toBe(true);
});

it("never closes a socket that sends at the maximum rate but honours each retry delay", () => {
  expect(isClosedForFlooding((wait) => wait + 1)).toBe(false);
});
