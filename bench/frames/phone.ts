import type { Browser, BrowserContext } from "@playwright/test";

/** Returns a phone context whose service worker is installed, because precaching takes seconds on a first visit. */
export async function createWarmPhoneContext(browser: Browser, server: string): Promise<BrowserContext> {
  const viewport = { width: 360, height: 640 };
  const phone = await browser.newContext({ viewport, hasTouch: true, isMobile: true, locale: "en-GB" });
  const page = await phone.newPage();
  await page.goto(server);
  await page.evaluate(async () => void (await navigator.serviceWorker.ready));
  await page.close();
  return phone;
}
