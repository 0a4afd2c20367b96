import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "@playwright/test";

/** The delay added to the response to each move. */
export const ROUND_TRIP_MS = 400;

export const waitForRoundTrip = (): Promise<void> => sleep(ROUND_TRIP_MS);

export interface Tap {
  readonly name: string;
  /**
   * Sets up the page through `stageMatch`, with `waitForRoundTrip` as `beforeResponse`. The move counts as shown
   * when the number or the text of the elements that match `changes` differs.
   */
  prepare(page: Page, server: string): Promise<{ readonly target: Locator; readonly changes: string }>;
}

/** Returns the milliseconds from `pointerup` until the first frame that shows the move is painted. */
export async function measureTap(open: () => Promise<Page>, server: string, tap: Tap): Promise<number> {
  const page = await open();
  const { target, changes } = await tap.prepare(page, server);
  // Waits out the deal's animation and the page's double-tap guard.
  await page.waitForTimeout(1200);
  const handle = await page.evaluateHandle((selector) => {
    const readContent = (): string =>
      JSON.stringify([...document.querySelectorAll(selector)].map((each) => each.textContent));
    const before = readContent();
    const painted = new Promise<number>((resolve) => {
      function waitForPaint({ timeStamp }: Event): void {
        requestAnimationFrame(function checkFrame(): void {
          if (readContent() === before) return void requestAnimationFrame(checkFrame);
          // A task posted from here runs once this frame's style, layout and paint are done.
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(undefined);
        });
      }
      addEventListener("pointerup", waitForPaint, { capture: true, once: true });
    });
    return { painted };
  }, changes);
  await target.tap();
  const ms = await handle.evaluate(({ painted }) => painted);
  await page.close();
  return ms;
}
