// What each release's page stored in localStorage and IndexedDB must still open. `npm run capture-release` captures it.
import { globSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { createClub, createPlayer, joinRoom } from "../../src/client/index.ts";
import { playSingleCard, readHand } from "../releases/capture-browser.ts";
import { createTestRoom, expect, getButton, SERVER, test } from "./helpers.ts";

const FIXTURE_PATHS = globSync(join(import.meta.dirname, "../fixtures/releases/*/browser.json"));

/**
 * Recreates the capture's player, club and room on the test server, and returns its storage with their identifiers
 * substituted. Captured server data would expire, and test/server covers its migration.
 */
async function recreateServerData({ expected, storage }) {
  const readItem = (key: string) => JSON.parse(storage.localStorage.find(({ name }) => name === `baize:${key}`).value);
  const capturedPlayer = readItem("player");
  const { token } = new Map(readItem("rooms")).get(expected.roomCode);
  const player = await createPlayer(SERVER, capturedPlayer.name);
  await createClub(SERVER, player.key, { name: "Thursdays" });
  const code = await createTestRoom("canasta", { players: 2 });
  // Without `playerKey`, only the stored token opens this seat.
  (await joinRoom({ server: SERVER, code, name: player.name, token })).close();
  const json = JSON.stringify({ ...storage, origin: SERVER })
    .replaceAll(capturedPlayer.key, player.key)
    .replaceAll(capturedPlayer.id, player.id)
    .replaceAll(expected.roomCode, code);
  return { code, storageState: { cookies: [], origins: [JSON.parse(json)] } };
}

test("the storage of release 1.1.0 is among the fixtures", () => {
  expect(FIXTURE_PATHS.map((path) => basename(dirname(path)))).toContain("1.1.0");
});

for (const path of FIXTURE_PATHS) {
  test(`opens the player, seat, preferences and local games of release ${basename(dirname(path))}`, async ({
    newPlayer,
  }) => {
    const fixture = JSON.parse(readFileSync(path, "utf8"));
    const { expected } = fixture;
    const { code, storageState } = await recreateServerData(fixture);
    const page = await newPlayer({ storageState });

    await test.step("the seat token, the language and the preferences", async () => {
      const upload = page.waitForResponse((response) => response.url().endsWith("/me/matches") && response.ok());
      await page.goto(`/r/${code}`);
      await expect(page.getByRole("main").getByRole("listitem").filter({ hasText: "Žofie" })).toHaveCount(1);
      await expect(page.locator("html")).toHaveAttribute("lang", "cs");
      await expect(page.locator("html")).toHaveClass(/four-colours/);
      await upload;
      await page.goto("/");
      await getButton(page, "English").click();
      await expect(page.getByLabel("Keep games against bots on this device")).toBeChecked();
    });

    await test.step("the player's key, their club and the unsent record", async () => {
      await expect(page.getByRole("heading", { name: "Welcome back, Žofie." })).toBeVisible();
      await page.getByRole("link", { name: /Thursdays/ }).click();
      await expect(getButton(page, "New event")).toBeVisible();
      await page.goto("/me");
      await expect(page.getByRole("list", { name: "History" })).toContainText(/Blind Run.*Offline/);
    });

    await test.step("the replay of a finished local game", async () => {
      await page.goto(expected.finishedRun);
      await expect(page.getByRole("dialog")).toContainText("The deal checks out.");
      await page.getByRole("link", { name: "Replay" }).click();
      await expect(page.getByRole("slider").first()).toBeVisible();
    });

    await test.step("a local run, played to a record that verifies", async () => {
      await page.goto(expected.run);
      await expect.poll(() => readHand(page)).toEqual(expected.runHand);
      for (const playsLeft of [3, 2, 1]) await playSingleCard(page, playsLeft);
      await expect(page.getByRole("dialog")).toContainText("The deal checks out.");
    });

    await test.step("a local game of Canasta in the middle of a turn", async () => {
      await page.goto(expected.canasta);
      await expect.poll(() => readHand(page)).toEqual(expected.canastaHand);
      await page
        .getByRole("button", { name: /^[a-z]+ of [a-z]+$/ })
        .last()
        .press("Space");
      await getButton(page, "Discard").click();
      await expect(getButton(page, "Discard it").or(getButton(page, "Draw")).first()).toBeVisible();
    });
  });
}
