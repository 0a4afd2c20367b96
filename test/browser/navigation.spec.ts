import { createTestRoom, expect, expectTable, getButton, joinAs, openFromMenu, startMatch, test } from "./helpers.ts";

test("a link in a dialog navigates without a page load, and Back visits each page once", async ({ page }) => {
  await page.goto("/clubs");
  const code = await createTestRoom("blind-run", { players: 1 });
  await joinAs(page, code, "Ada");
  await startMatch(page);
  await openFromMenu(page, "Resign");
  await getButton(page, "Resign").click();
  await page.evaluate(() => Object.assign(window, { isSameDocument: true }));
  await page.getByRole("dialog").getByRole("link", { name: "Home" }).click();
  await expect(page.getByLabel("Room code or link")).toBeVisible();
  expect(await page.evaluate(() => "isSameDocument" in window)).toBe(true);

  await page.goBack();
  await expectTable(page);
  await getButton(page, "Close").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("/clubs");
});

test("a mangled room URL is repaired, and a path with an escape matches no route", async ({ page }) => {
  const code = await createTestRoom("canasta");
  await page.goto(`/R/${code.toLowerCase()}).`);
  await expect(getButton(page, "Take a seat")).toBeVisible();
  await expect(page).toHaveURL(`/r/${code}`);
  for (const path of ["/c/a%2Fb", "/r/ABC", "/me/unknown"]) {
    await page.goto(path);
    await expect(page.getByRole("heading", { level: 1 })).toContainText("There is no room at this address");
  }
});

test("a page or a dialog whose chunk fails to load prompts a reload", async ({ page }) => {
  for (const opener of [getButton(page, "Preferences"), page.getByRole("link", { name: "I play on another device" })]) {
    await page.goto("/", { waitUntil: "networkidle" });
    await page.route("**/assets/*.js", (route) => route.abort());
    await opener.click();
    await expect(page.getByRole("alert").filter({ hasText: "Part of the page did not load" })).toBeVisible();
    await page.unrouteAll();
  }
  await getButton(page, "Reload").click();
  await expect(page.getByRole("textbox")).toBeVisible();
});

test("the invite page refreshes without losing the typed name", async ({ page, newClient }) => {
  await page.clock.install();
  const code = await createTestRoom("canasta", { players: 2 });
  await page.goto(`/r/${code}`);
  await page.getByLabel("Your name").fill("Eve");
  await newClient(code, "Ada");
  await newClient(code, "Bo");
  await page.clock.fastForward(10_000);
  await expect(page.getByText("Every seat is taken. Already at the table: Ada and Bo.")).toBeVisible();
  await expect(page.getByLabel("Your name")).toHaveValue("Eve");
});

test("the home page refreshes its list of rooms", async ({ page, newClient }) => {
  await page.clock.install();
  const code = await createTestRoom("canasta", { players: 2 });
  const host = await newClient(code, "Bo");
  await joinAs(page, code, "Ada");
  await page.goto("/", { waitUntil: "networkidle" });
  const row = page.getByRole("link", { name: new RegExp(code) });
  await expect(row).toContainText("Not started");
  await host.command({ type: "start", absent: "wait" });
  await page.clock.fastForward(60_000);
  await expect(row).toContainText(/In play|Your turn/);
});
