// The end screen, repeated deals, challenges and the collection.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import {
  chooseOptions,
  expectCounter,
  getHandCards,
  getHeading,
  getJokers,
  getPieceNames,
  playCards,
} from "./blind-run-player.ts";
import { createDuel, createShop } from "./blind-run-positions.ts";
import {
  createTestRoom,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  getButton,
  openClientSeat,
  openFromMenu,
  PHONE,
  test,
} from "./helpers.ts";

test.use(PHONE);

async function getFirstHand(page: Page): Promise<string[]> {
  await getButton(page, "Play this blind").click();
  await expect(getHandCards(page)).toHaveCount(8);
  return getPieceNames(getHandCards(page));
}

async function resignMatch(page: Page): Promise<void> {
  await openFromMenu(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

test("a lost run produces an image and a link, which deals a friend the same cards and compares the runs", async ({
  page,
  newClient,
  newPlayer,
}) => {
  const ada = await newClient<"blind-run">(await createTestRoom("blind-run", { deck: "blue" }), "<b>Ada");
  await ada.command({ type: "start" });
  await openClientSeat(page, ada);
  const dealt = await getFirstHand(page);
  await ada.until(({ view }) => view?.phase === "playing");
  while (!ada.snapshot.room.outcome) await ada.act({ type: "play", cards: [ada.snapshot.view.playerState.hand[0].id] });
  const score = ada.snapshot.view.blindState.currentBlindScore;
  await expect(page.getByRole("list", { name: /^Score at each blind/ })).toHaveText(
    `Ante 1, Small Blind: ${score} of 300`,
  );

  await getButton(page, "Share").click();
  await expect(page.getByRole("img", { name: "The run ended in ante 1" })).toHaveAttribute("src", /^data:image\/png/);
  await expectNoSidewaysScroll(page);
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save the picture" }).click();
  const png = await readFile(await (await download).path());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  // A blank PNG of this size compresses to a few kilobytes.
  expect(png.length).toBeGreaterThan(50_000);
  const link = await page.getByLabel("Give a friend this deal").inputValue();

  const friend = await newPlayer(PHONE);
  await friend.goto(link);
  await expect(getHeading(friend, "Can you beat <b>Ada?")).toBeVisible();
  await getButton(friend, "Play this deal").click();
  expect(await getFirstHand(friend)).toEqual(dealt);
  await expectCounter(friend, "Plays", "5");
  await playCards(friend, [0]);
  await expectCounter(friend, "Plays", "4");
  await resignMatch(friend);
  await expect(friend.getByRole("dialog")).toContainText("Best on this deal: <b>Ada");
  await expect(friend.getByRole("row", { name: "You <b>Ada" })).toBeVisible();
  await expect(friend.getByRole("row", { name: "Hands played 1 5" })).toBeVisible();
  await expectNoSidewaysScroll(friend);
  await expectAccessible(friend);

  await getButton(friend, "Try this deal again").click();
  expect(await getFirstHand(friend)).toEqual(dealt);
  await resignMatch(friend);
  await getButton(friend, "Play again").click();
  expect(await getFirstHand(friend)).not.toEqual(dealt);
});

test("an invalid deal link shows an error", async ({ page }) => {
  await page.goto("/blind-run/deal/K7PQ2M/1");
  await expect(getHeading(page, /^This deal is gone/)).toBeVisible();
  await page.goto("/blind-run/deal/K7PQ2M/first");
  await expect(getHeading(page, /doesn't lead to a solo run/)).toBeVisible();
});

test("a challenge starts with its items, which the collection then lists as found", async ({ page }) => {
  await page.goto("/blind-run/challenges");
  await page.getByRole("radio", { name: "The Last Word" }).check();
  await expect(page.getByRole("main")).toContainText("Discards each round: 5");
  await expectAccessible(page);
  await getButton(page, "Start the run").click();
  await expect(getHeading(page, /The Last Word/)).toBeVisible();
  await expectCounter(page, "Discards", "5");
  const [joker] = (await getPieceNames(getJokers(page)))[0].split(",");

  await page.goto("/blind-run/collection");
  await page.getByRole("radio", { name: "Found", exact: true }).check();
  await expect(page.getByTestId("collection-item")).toHaveText([new RegExp(joker)]);
  await expectNoSidewaysScroll(page);
});

test("a run resigned in the shop reports no shortfall", async ({ page }) => {
  await createShop().resign().show(page);
  await expect(page.getByRole("dialog")).toContainText("The run was given up.");
  await expect(page.locator("body")).not.toContainText("short of the target");
});

test("a spectator sees a duel's totals, and its end screen shows both builds, the viewer's first", async ({ page }) => {
  const position = createDuel().edit((run) => run.jokers.push({ id: 9001, joker: "juggler" }), 1);
  while (position.run.playerState.playsLeft > 0) position.play();
  while (position.state.runs[1].phase === "playing") position.play(1);
  const [ada, bo] = position.state.versus.lastDuel.totals;
  await position.show(page, null);
  await expect(page.getByRole("row", { name: `Ante 2 ${ada} ${bo}` })).toBeVisible();
  await expectAccessible(page);

  // Seat 0 has already left the cash-out phase, as a bot does immediately.
  await position.after({ type: "cashOut" }).show(page, 1);
  await expect(page.locator("[data-testid=duel-total] [data-part=number]")).toHaveText([`${bo}`, `${ada}`]);

  await position.resign().show(page, 1);
  await expect(page.locator("[data-testid=run-build] h3")).toHaveText(["You", "Ada"]);
  await expect(page.getByTestId("run-build").first().getByRole("listitem")).toHaveCount(1);
  await expect(page.getByRole("row", { name: `Ante 2 ${bo} ${ada}` })).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(getHeading(page, "The match is won")).toBeVisible();
});

test("a duel chosen on the page has clocks and no hints, in survival too", async ({ page }) => {
  await chooseOptions(page);
  await page.getByRole("radio", { name: "Two rivals" }).click();
  await expect(page.getByLabel("Duel clock")).toBeChecked();
  await expect(page.getByRole("checkbox", { name: /hints/i })).not.toBeChecked();
  await page.getByRole("radio", { name: "Survival" }).click();
  await expect(page.getByLabel("Duel clock")).toHaveCount(0);
  await expect(page.getByLabel("Waiting clock")).toBeChecked();
  await page.getByRole("radio", { name: "Challenge" }).click();
  await getButton(page, "Done").click();
  await expect(page.getByRole("main")).toContainText("Challenge: Small Change");
});
