import type { Page } from "@playwright/test";
import { expect, getButton, openFromMenu } from "./helpers.ts";

/** Creates `club` from the home page of a browser that has no player, and returns its invite link. */
export async function createClub(page: Page, club: string, name: string): Promise<string> {
  await page.goto("/");
  await page.getByRole("link", { name: /Start a club/ }).click();
  await page.getByLabel("Club name").fill(club);
  await getButton(page, "Make the club").click();
  await page.getByLabel("Your name").fill(name);
  await getButton(page, "Continue").click();
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function joinClub(page: Page, link: string, name: string): Promise<void> {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await getButton(page, "Join the club").click();
  await expect(page.getByRole("heading", { name: /^Here now/ })).toBeVisible();
}

export async function resignMatch(page: Page): Promise<void> {
  await openFromMenu(page, "Resign");
  await page.getByRole("dialog", { name: "Resign this game?" }).getByRole("button", { name: "Resign" }).click();
}
