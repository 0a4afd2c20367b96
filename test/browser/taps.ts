// The page ignores a rapid second tap. Tests tap faster than any user, so they fake the timestamps of pointer events.
import type { BrowserContext, Locator, Page } from "@playwright/test";

/** Stamps each tap 2000 ms after the previous one, unless `tapInSequence` has queued other gaps. */
export async function installTapClock(target: BrowserContext | Page): Promise<void> {
  await target.addInitScript(() => {
    const getRealTimeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp")?.get;
    const clock = { gaps: [], skew: 0, last: 0 };
    Object.assign(window, { tapClock: clock });
    Object.defineProperty(PointerEvent.prototype, "timeStamp", {
      get() {
        return getRealTimeStamp?.call(this) + clock.skew;
      },
    });
    const advanceClock = (event) => {
      const gap = clock.gaps.shift() ?? 2000;
      clock.skew = clock.last + gap - getRealTimeStamp?.call(event);
      clock.last += gap;
    };
    addEventListener("pointerdown", advanceClock, { capture: true });
  });
}

/** Taps `points` in order, with timestamps 160 ms apart regardless of real time. */
export async function tapInSequence(page: Page, points: { x: number; y: number }[]): Promise<void> {
  const touch = await page.evaluate((count) => {
    window.tapClock.gaps = [2000, ...Array(count - 1).fill(160)];
    return navigator.maxTouchPoints > 0;
  }, points.length);
  for (const { x, y } of points) {
    await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.waitForTimeout(160);
  }
}

/** Taps the same coordinates twice, so the second tap hits whatever element is there by then. */
export async function tapTwice(target: Locator, { position }: { position?: { x: number; y: number } } = {}) {
  await target.click({ trial: true, position });
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  const point = { x: x + (position?.x ?? width / 2), y: y + (position?.y ?? height / 2) };
  await tapInSequence(target.page(), [point, point]);
}
