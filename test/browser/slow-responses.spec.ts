import type { Page } from "@playwright/test";
import { createClub } from "./club-steps.ts";
import { expect, getButton, test } from "./helpers.ts";

/** Holds requests that match `urlPattern` until the returned function is called, which awaits the response. */
async function delayRequests(page: Page, urlPattern: string): Promise<() => Promise<void>> {
  const gate = Promise.withResolvers<void>();
  await page.route(urlPattern, (route) => gate.promise.then(() => route.continue()));
  return async () => {
    const response = page.waitForResponse(urlPattern);
    gate.resolve();
    await (await response).finished();
    await page.waitForTimeout(300);
  };
}

test("slow room creation shows a notice, and its late response does not navigate away from another page", async ({
  page,
}) => {
  await page.goto("/");
  const releaseRequests = await delayRequests(page, "**/api/v1/rooms");
  await getButton(page, "Start a run").click();
  await expect(page.locator("[data-toast]")).toContainText("Still connecting");
  await page.getByRole("link", { name: /Start a club/ }).click();
  await releaseRequests();
  await expect(page).toHaveURL("/clubs");
});

test("slow creation of a club's table shows a notice, times out, and does not navigate later", async ({ page }) => {
  await page.clock.install();
  await createClub(page, "Thursdays", "Ada");
  const releaseRequests = await delayRequests(page, "**/api/v1/clubs/*/tables");
  const open = getButton(page, /Canasta/);
  await open.click();
  await expect(page.locator("[data-toast]")).toContainText("Still connecting");
  await page.clock.fastForward(20_000);
  await expect(page.locator("[data-toast]")).toContainText("can't be reached");
  await expect(open).toBeEnabled();
  await page.goBack();
  await releaseRequests();
  await expect(page).toHaveURL("/clubs");
});
