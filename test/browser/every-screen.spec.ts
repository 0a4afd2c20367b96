import type { Page } from "@playwright/test";
import {
  createTestRoom,
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectTable,
  getButton,
  LANDSCAPE,
  openFromMenu,
  PHONE,
  startMatch,
  test,
} from "./helpers.ts";

const LONGEST_NAME = "W".repeat(24);

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

/** Changes the `size` preference through a storage event, as another tab would. */
async function setSize(page: Page, size: number): Promise<void> {
  await page.evaluate((size) => {
    localStorage["baize:preferences"] = JSON.stringify({ speed: "instant", size });
    dispatchEvent(new Event("storage"));
  }, size);
  await expect(page.locator("html")).toHaveCSS("font-size", `${16 * size}px`);
}

async function checkScreen(page: Page): Promise<void> {
  for (const { viewport } of [DESKTOP, LANDSCAPE, PHONE]) {
    await page.setViewportSize(viewport);
    await expectNoSidewaysScroll(page);
  }
  await setSize(page, 2);
  await expectNoSidewaysScroll(page);
  await setSize(page, 1);
  await expectAccessible(page);
}

async function checkAndCloseDialog(page: Page): Promise<void> {
  await expect(page.getByRole("dialog").last()).toBeVisible();
  await expect(page.getByText("One moment…")).toBeHidden();
  await checkScreen(page);
  await page.keyboard.press("Escape");
}

test("every screen before the table fits three viewports and large print, and passes axe", async ({
  page,
  newClient,
}) => {
  await page.goto("/nowhere");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("There is no room at this address");
  await checkScreen(page);

  const code = await createTestRoom("canasta");
  await page.goto(`/r/${code}`);
  await page.getByLabel("Your name").fill(LONGEST_NAME);
  await checkScreen(page);
  await getButton(page, "Take a seat").tap();
  await page.getByText("The shuffle is sealed").tap();
  await (await newClient(code, LONGEST_NAME)).command({ type: "chat", text: "W".repeat(500) });
  await checkScreen(page);
  for (const opener of [/Seat 3/, /Seat 2/, "Name this room", "Change", "QR code", /^Chat/, "Preferences"]) {
    await getButton(page, opener).tap();
    await checkAndCloseDialog(page);
  }

  await page.getByRole("link", { name: "Baize" }).tap();
  await expect(page.getByText("Your unfinished games")).toBeVisible();
  await checkScreen(page);
});

test("every screen from the table onwards fits three viewports and large print, and passes axe", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", {}, { turnSeconds: 300 });
  await page.goto(`/r/${code}`);
  await page.getByLabel("Your name").fill("Ada");
  await getButton(page, "Take a seat").tap();
  await expect(getButton(page, /Seat 1: Ada/)).toBeVisible();
  const offlinePlayer = await newClient(code, LONGEST_NAME);
  await newClient(code, "Eve", true);
  await startMatch(page);
  offlinePlayer.close();
  await expect(getButton(page, /^Offline/)).toBeVisible();
  await checkScreen(page);
  await getButton(page, "Menu").tap();
  await checkAndCloseDialog(page);
  for (const item of ["What happened", "People", "Move to another device", "Resign"]) {
    await openFromMenu(page, item);
    await checkAndCloseDialog(page);
  }

  await openFromMenu(page, "Resign");
  await getButton(page, "Resign").tap();
  await expect(page.getByText("The deal checks out.")).toBeVisible();
  await checkScreen(page);
  await page.getByRole("link", { name: "Replay" }).tap();
  await expect(page.getByRole("slider")).toBeVisible();
  await expectTable(page);
  await checkScreen(page);
  await getButton(page, "Point of view").tap();
  await checkAndCloseDialog(page);
});

test("the built stylesheet declares the base layer before the kit layer", async ({ page }) => {
  await page.goto("/");
  const layerNames = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .flatMap((rule) => rule.nameList ?? (rule instanceof CSSLayerBlockRule ? rule.name : [])),
  );
  expect([...new Set(layerNames)]).toEqual(["base", "kit"]);
});
