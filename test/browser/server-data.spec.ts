// The cache of server data in web/kit/data, observed through the pages that use it.
import type { Page } from "@playwright/test";
import { type Credentials, createPlayer, joinRoom, PlayerClient, signIn } from "../../src/client/index.ts";
import { createTestRoom, expect, getButton, SERVER, test } from "./helpers.ts";

const HISTORY_URL = /\/api\/v1\/me\/matches(\?|$)/;

const getHistoryRows = (page: Page) => page.getByRole("list", { name: "History" }).getByRole("listitem");

/** Adds a resigned Blind Run match to the history of `player`, and waits until it is listed. */
async function finishMatch({ key, name }: Credentials): Promise<void> {
  const code = await createTestRoom("blind-run");
  const client = await joinRoom({ server: SERVER, code, name, playerKey: key });
  await client.command({ type: "start" });
  await client.command({ type: "resign" });
  client.close();
  await expect.poll(async () => (await new PlayerClient(SERVER, key).matches()).items[0]?.room).toBe(code);
}

async function createSignedInPlayer(page: Page, matchCount: number): Promise<Credentials> {
  const player = await createPlayer(SERVER, "Ada");
  for (let index = 0; index < matchCount; index++) await finishMatch(player);
  await page.addInitScript((stored) => {
    localStorage["baize:player"] ??= JSON.stringify(stored);
  }, player);
  return player;
}

function setVisibility(page: Page, state: "hidden" | "visible"): Promise<void> {
  return page.evaluate((value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, state);
}

test("leaving a page aborts its pending request", async ({ page }) => {
  await createSignedInPlayer(page, 0);
  await page.route(HISTORY_URL, () => undefined);
  const [request] = await Promise.all([page.waitForRequest(HISTORY_URL), page.goto("/me")]);
  await page.getByRole("link", { name: "My data" }).click();
  await expect.poll(() => request.failure()?.errorText).toBe("net::ERR_ABORTED");
});

test("a list refreshes while it is open, and keeps its loaded pages and its items after a failure", async ({
  page,
}) => {
  const player = await createSignedInPlayer(page, 2);
  await page.route(HISTORY_URL, (route) => {
    const url = new URL(route.request().url());
    url.searchParams.set("limit", "1");
    return route.continue({ url: url.href });
  });
  await page.clock.install();
  await page.goto("/me");
  await getButton(page, "Show older games").click();
  await expect(getHistoryRows(page)).toHaveCount(2);
  await expect(getButton(page, "Show older games")).toBeHidden();

  await finishMatch(player);
  await page.clock.fastForward(60_000);
  await expect(getButton(page, "Show older games")).toBeVisible();
  await expect(getHistoryRows(page)).toHaveCount(2);

  await page.route(HISTORY_URL, (route) => route.abort());
  await getButton(page, "Show older games").click();
  await expect(page.locator("[data-toast=problem]")).toBeVisible();
  await expect(getHistoryRows(page)).toHaveCount(2);
});

test("polling pauses in a hidden tab, backs off without input, and resumes on input", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const originalFetch = fetch;
    window.pollCount = 0;
    window.fetch = (url, init) => {
      if (!String(url).endsWith("/api/v1/tables")) return originalFetch(url, init);
      window.pollCount++;
      return Promise.resolve(Response.json({ enabled: true, items: [], next: null }));
    };
  });
  const getPollCount = () => page.evaluate(() => window.pollCount);
  /** Returns the number of polls in the next `stepCount` steps of 5 s, the page's base interval. */
  const countPolls = async (stepCount: number) => {
    const initialCount = await getPollCount();
    for (let step = 0; step < stepCount; step++) await page.clock.runFor(5000);
    return (await getPollCount()) - initialCount;
  };
  await page.goto("/tables");
  await expect(page.getByText("No table is open.")).toBeVisible();
  expect(await countPolls(6)).toBeGreaterThanOrEqual(3);

  await setVisibility(page, "hidden");
  expect(await countPolls(6)).toBe(0);
  await page.clock.fastForward("01:00:00");
  const hiddenCount = await getPollCount();
  await setVisibility(page, "visible");
  await expect.poll(getPollCount).toBe(hiddenCount + 1);
  expect(await countPolls(12)).toBe(0);

  await page.keyboard.press("Shift");
  await expect.poll(getPollCount).toBe(hiddenCount + 2);
  expect(await countPolls(6)).toBeGreaterThanOrEqual(3);
});

test("one player's cached data is never shown to the next player", async ({ page }) => {
  await createSignedInPlayer(page, 1);
  const { code } = await new PlayerClient(SERVER, (await createPlayer(SERVER, "Bo")).key).makeLinkCode();
  await page.goto("/me");
  await expect(getHistoryRows(page)).toHaveCount(1);
  await page.getByRole("link", { name: "Devices" }).click();
  await page.getByRole("link", { name: "I have a code from another device" }).click();
  await page.getByLabel("Link code or recovery code").fill(code);
  await getButton(page, "Link this device").click();
  await expect(page.getByRole("heading", { name: "Welcome back, Bo." })).toBeVisible();

  await page.route(HISTORY_URL, () => undefined);
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("heading", { name: "Bo", exact: true })).toBeVisible();
  await expect(page.getByText("One moment…")).toBeVisible();
  await expect(getHistoryRows(page)).toHaveCount(0);
});

test("an open page signs out when a refresh finds its key revoked", async ({ page }) => {
  const player = await createSignedInPlayer(page, 1);
  const { code } = await new PlayerClient(SERVER, player.key).makeLinkCode();
  const otherDevice = new PlayerClient(SERVER, (await signIn(SERVER, code)).key);
  await page.clock.install();
  await page.goto("/me");
  await expect(getHistoryRows(page)).toHaveCount(1);

  await otherDevice.revokeDevice((await otherDevice.devices()).items.find(({ current }) => !current).id);
  await page.clock.fastForward(60_000);
  await expect(page.getByText("This device has been signed out")).toBeVisible();
  await expect(getHistoryRows(page)).toHaveCount(0);
});
