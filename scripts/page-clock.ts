import type { Page } from "@playwright/test";

/**
 * Pauses the timers and animations of `page`, so that a screenshot is deterministic, and returns a function that
 * advances both by `ms`. `page.clock.install()` must have been called before the page loaded.
 */
export async function pauseClock(page: Page): Promise<(ms: number) => Promise<void>> {
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 3000));
  await (await page.context().newCDPSession(page)).send("Animation.setPlaybackRate", { playbackRate: 0 });
  return async (ms) => {
    await page.evaluate((deltaMs) => {
      for (const animation of document.getAnimations()) animation.currentTime = Number(animation.currentTime) + deltaMs;
    }, ms);
    await page.clock.runFor(ms);
  };
}
