import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { createTestRoom, expect, expectTable, getButton, openClientSeat, SERVER, test } from "./helpers.ts";

const HOME_BYTES = 60_000;
const LOBBY_BYTES = 60_000;
const TABLE_BYTES = { canasta: 150_000, "blind-run": 170_000 };

// Czech is the heaviest case: it has the longest messages, and they load in addition to the English ones.
test.use({ locale: "cs" });

/** Records the page's requests. The returned function asserts that all scripts so far fit in `maxBytes`, gzipped. */
function trackScripts(page: Page): (label: string, maxBytes: number) => Promise<void> {
  const urls = new Set<string>();
  let lastRequestAt = Date.now();
  page.on("request", (request) => {
    urls.add(request.url());
    lastRequestAt = Date.now();
  });
  return async (label, maxBytes) => {
    // Scripts that a screen fetches after its first render count too.
    const startedAt = Date.now();
    await expect.poll(() => Date.now() - Math.max(startedAt, lastRequestAt)).toBeGreaterThan(1000);
    const scripts = await Promise.all(
      [...urls]
        .filter((url) => url.endsWith(".js"))
        .map(async (url) => ({ url, bytes: gzipSync(await (await page.request.get(url)).body()).length })),
    );
    const totalBytes = scripts.reduce((sum, { bytes }) => sum + bytes, 0);
    console.log(`${label}: ${totalBytes} bytes of gzipped JavaScript in ${scripts.length} files`);
    const breakdown = scripts.map(({ url, bytes }) => `${bytes} ${url.split("/").at(-1)}`).join("\n");
    expect(scripts).not.toEqual([]);
    expect.soft(totalBytes, `${label}\n${breakdown}`).toBeLessThanOrEqual(maxBytes);
    expect([...urls].filter((url) => !url.startsWith(`${SERVER}/`))).toEqual([]);
  };
}

test("the home page is within its script budget, with no cross-origin request", async ({ page }) => {
  const expectWithinBudget = trackScripts(page);
  await page.goto("/");
  await expect(getButton(page, "Hrát proti botům")).toBeVisible();
  await expectWithinBudget("home", HOME_BYTES);
});

for (const [game, tableBytes] of Object.entries(TABLE_BYTES)) {
  test(`the ${game} lobby and table are within their script budgets, with no cross-origin request`, async ({
    page,
    newClient,
  }) => {
    const expectWithinBudget = trackScripts(page);
    const code = await createTestRoom(game, { players: 2 });
    const host = await newClient(code, "Ada");
    await openClientSeat(page, host);
    await expect(page.getByTestId("seating")).toBeVisible();
    await expectWithinBudget(`${game} lobby`, LOBBY_BYTES);
    await newClient(code, "Bo");
    await host.command({ type: "start" });
    await expectTable(page);
    await expectWithinBudget(`${game} table`, tableBytes);
  });
}

test("the browser finds the manifest valid, and every icon in it is served", async ({ page, context }) => {
  await page.goto("/");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data ?? "");
  expect(display).toBe("standalone");
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
  for (const { src, type } of icons) expect((await page.request.get(src)).headers()["content-type"]).toContain(type);
});
