// Captures what a release's page stores in the browser, for test/browser/released-storage.spec.ts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect, type Page } from "@playwright/test";
import { CHROMIUM_FLAGS, ensureChromium } from "../../scripts/browser.ts";
import { createRoom } from "../../src/client/index.ts";
import { installTapClock } from "../browser/taps.ts";

const getButton = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Reads the accessible names of the cards in the hand, sorted. */
export async function readHand(page: Page): Promise<string[]> {
  const cards = page.getByRole("list", { name: /hand/i }).getByRole("button");
  await cards.first().waitFor();
  return (
    await cards.evaluateAll((buttons) =>
      buttons.map((button) => button.ariaLabel ?? button.querySelector(".sr-only")?.textContent),
    )
  ).sort();
}

async function startLocalGame(page: Page, game: string, buttonName: string): Promise<string> {
  await page.goto("/");
  await page.getByRole("region", { name: game }).getByRole("button", { name: buttonName }).click();
  await page.waitForURL(/\/local\//);
  return new URL(page.url()).pathname;
}

/** Plays one card in Blind Run, and waits until it has been scored and replaced. */
export async function playSingleCard(page: Page, playsLeft: number): Promise<void> {
  await expect(page.getByRole("main")).toContainText(`Plays ${playsLeft}`);
  const hand = page.getByRole("list", { name: "Your hand" });
  await hand.getByRole("button").last().click();
  await getButton(page, "Play").click();
}

async function populateStorage(page: Page, serverUrl: string) {
  const { code } = await createRoom(serverUrl, { game: "canasta", options: { players: 2 } });
  await page.goto(`/r/${code}`);
  await page.getByLabel("Your name").fill("Žofie");
  await getButton(page, "Take a seat").click();
  await page.waitForFunction(() => localStorage["baize:player"]);

  await page.goto("/clubs");
  await page.getByLabel("Club name").fill("Thursdays");
  await getButton(page, "Make the club").click();
  await page.waitForURL(/\/c\//);

  await page.goto("/");
  await page.getByLabel("Keep games against bots on this device").check();
  // With uploads blocked, the finished run's record stays in the `unsent` store.
  await page.route("**/api/v1/me/matches", (route) => route.abort());
  const finishedRun = await startLocalGame(page, "Blind Run", "Start a run");
  await getButton(page, "Play this blind").click();
  for (const playsLeft of [4, 3, 2, 1]) await playSingleCard(page, playsLeft);
  await page.getByText("The deal checks out.").waitFor();

  const run = await startLocalGame(page, "Blind Run", "Start a run");
  await getButton(page, "Play this blind").click();
  await playSingleCard(page, 4);
  await page.getByText("Last hand").first().waitFor();
  await page.reload();
  const runHand = await readHand(page);

  const canasta = await startLocalGame(page, "Canasta", "Play against bots");
  await getButton(page, "Draw").click();
  await getButton(page, "Discard").waitFor();
  await page.reload();
  const canastaHand = await readHand(page);

  await page.goto("/");
  await getButton(page, "Čeština").click();
  await page.waitForFunction(() => document.documentElement.lang === "cs");
  return { roomCode: code, finishedRun, run, runHand, canasta, canastaHand };
}

/** Writes browser.json to `outputDirectory`: localStorage and IndexedDB after playing on the page at `serverUrl`. */
export async function captureBrowserStorage(serverUrl: string, outputDirectory: string): Promise<void> {
  await using browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });
  const context = await browser.newContext({ baseURL: serverUrl, locale: "en-GB", serviceWorkers: "block" });
  await installTapClock(context);
  await context.addInitScript(() => {
    localStorage["baize:preferences"] ??= JSON.stringify({ speed: "instant", fourColours: true });
  });
  const expected = await populateStorage(await context.newPage(), serverUrl);
  const { origins } = await context.storageState({ indexedDB: true });
  writeFileSync(join(outputDirectory, "browser.json"), `${JSON.stringify({ expected, storage: origins[0] })}\n`);
}
