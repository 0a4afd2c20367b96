import type { Locator, Page } from "@playwright/test";
import { expect, getButton } from "./helpers.ts";

export function getHandCards(page: Page): Locator {
  return page.getByRole("list", { name: "Your hand" }).getByRole("button");
}

export function getJokers(page: Page): Locator {
  return page.getByRole("list", { name: "Jokers" }).getByRole("button");
}

export function getPieceNames(pieces: Locator): Promise<string[]> {
  return pieces.locator(".sr-only").allTextContents();
}

/** A click position that stays visible when cards overlap. */
export const CORNER = { position: { x: 10, y: 24 } };

export async function selectCards(page: Page, indexes: number[]): Promise<void> {
  for (const index of indexes) await getHandCards(page).nth(index).click(CORNER);
}

export async function playCards(page: Page, indexes: number[]): Promise<void> {
  await selectCards(page, indexes);
  await getButton(page, "Play").click();
}

export function getHeading(page: Page, name: string | RegExp): Locator {
  return page.getByRole("heading", { name });
}

export async function expectCounter(page: Page, label: string, value: string): Promise<void> {
  await expect(page.locator("[data-testid=counter]", { hasText: label })).toHaveText(`${label} ${value}`);
}

export async function expectMeter(page: Page, hand: string, chips: number, mult: number): Promise<void> {
  await expect(page.getByTestId("hand-name")).toHaveText(hand);
  await expect(page.getByTestId("chips-and-mult")).toHaveText(`${chips} Chips × ${mult} Mult`);
}

/** Creates a room from the home page and opens its options dialog. */
export async function chooseOptions(page: Page): Promise<void> {
  await page.goto("/");
  await page.getByRole("region", { name: "Blind Run" }).getByRole("button", { name: "Choose options" }).click();
  await page.getByLabel("Your name").fill("Ada");
  await getButton(page, "Take a seat").click();
}
