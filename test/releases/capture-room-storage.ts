// Captures what a release's room page writes to localStorage, for test/browser/released-room-storage.spec.ts.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { CHROMIUM_FLAGS, ensureChromium } from "../../scripts/browser.ts";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { getButton, joinAs } from "../browser/helpers.ts";
import { installTapClock } from "../browser/taps.ts";

/** Writes room-storage.json to `outputDirectory`, after using the lobby of the page at `serverUrl` as a guest. */
export async function captureRoomStorage(serverUrl: string, outputDirectory: string): Promise<void> {
  await using browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });
  const context = await browser.newContext({ baseURL: serverUrl, locale: "en-GB", serviceWorkers: "block" });
  await installTapClock(context);
  // Without a player key, only the stored token can open the seat.
  await context.route("**/api/v1/players", (route) => route.abort());
  const page = await context.newPage();
  await page.goto("/");
  await page.getByLabel(/American/).check();

  const { code } = await createRoom(serverUrl, { game: "canasta" });
  await joinAs(page, code, "Žofie");
  const guest = await joinRoom({ server: serverUrl, code, name: "Bo" });
  await guest.command({ type: "chat", text: "Hello" });
  await getButton(page, "People").click();
  await getButton(page, "Mute").click();
  await getButton(page, "Close").click();
  await getButton(page, "Chat").click();
  await page.getByLabel("Message", { exact: true }).fill("Half a thought");
  await getButton(page, "Close").click();
  await getButton(page, "Preferences").click();
  for (const label of ["Four-colour cards", "150%", "Čeština"]) await page.getByLabel(label).check();
  guest.close();

  const items = await page.evaluate(() => ({ ...localStorage }));
  writeFileSync(join(outputDirectory, "room-storage.json"), `${JSON.stringify({ code, items }, null, 2)}\n`);
}
