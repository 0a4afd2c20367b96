// Locators and actions that play Canasta through the page's controls.
import type { Locator, Page } from "@playwright/test";
import { expect, getButton } from "./helpers.ts";

/** Cards overlap, so each is clicked on its corner index. */
export const CARD_INDEX = { position: { x: 10, y: 22 } };

export const getHandCard = (page: Page, face: string): Locator =>
  page.locator(`[data-part=hand-card]:has([data-face="${face}"])`).first();
export const getPile = (page: Page): Locator => getButton(page, /^Pile, /);
export const getPrompt = (page: Page): Locator => page.locator("[data-part=prompt]");
export const getStep = (page: Page) => page.locator("[data-testid=canasta-table]").getAttribute("data-step");

export function getFaces(page: Page, selector: string): Promise<string[]> {
  return page
    .locator(`${selector} [data-part=card]`)
    .evaluateAll((cards) => cards.map((card) => card.dataset.face ?? ""));
}
export const getHandFaces = (page: Page) => getFaces(page, "[data-part=hand-card]");
export const getStagedFaces = (page: Page) => getFaces(page, "[data-staged]");

export async function selectCards(page: Page, faces: string): Promise<void> {
  for (const face of faces.split(" ")) {
    await page
      .locator(`[data-part=hand-card][aria-pressed="false"]:has([data-face="${face}"])`)
      .first()
      .click(CARD_INDEX);
  }
}

export async function expectStep(page: Page, step: string): Promise<void> {
  await expect(page.locator("[data-testid=canasta-table]")).toHaveAttribute("data-step", step);
}

async function clickIfEnabled(page: Page, name: string | RegExp): Promise<boolean> {
  const offered = await page.locator("[data-part=action]:not([aria-disabled])").allTextContents();
  const label = offered.find((text) => (typeof name === "string" ? text === name : name.test(text)));
  if (label) await page.locator("[data-part=action]", { hasText: label }).click();
  return label !== undefined;
}

/** Takes the pile if that is legal, and otherwise draws. Returns false if the round ended. */
export async function beginTurn(page: Page): Promise<boolean> {
  if (await clickIfEnabled(page, "Take the pile")) await getButton(page, "Take it").click();
  else await getButton(page, /^(Draw|End the round)$/).click();
  await expect(
    page
      .locator('[data-testid=canasta-table][data-step="play"], [data-testid=round-result], [data-testid^=end-screen]')
      .first(),
  ).toBeVisible();
  return (await getStep(page)) === "play";
}

/** Goes out or opens if that is legal, adds cards to existing melds, and discards. */
export async function finishTurn(page: Page): Promise<void> {
  if (await clickIfEnabled(page, "Go out…")) {
    if (!(await clickIfEnabled(page, "Discard and go out"))) await getButton(page, "Lay down").click();
    return;
  }
  await clickIfEnabled(page, "Show how");
  const fitting = getButton(page, /^Add to .*, \d/);
  while ((await fitting.count()) > 0 && (await getHandFaces(page)).length > 9) await fitting.first().click();
  await page.locator("[data-part=hand-card]").first().click(CARD_INDEX);
  await getButton(page, /^Discard( and go out)?$/).click();
  if (await getButton(page, "Discard it").isVisible()) await getButton(page, "Discard it").click();
}
