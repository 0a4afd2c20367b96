// Blind Run against the real server.
import type { Page } from "@playwright/test";
import {
  CORNER,
  chooseOptions,
  expectCounter,
  expectMeter,
  getHandCards,
  getHeading,
  getJokers,
  getPieceNames,
  playCards,
  selectCards,
} from "./blind-run-player.ts";
import {
  createTestRoom,
  expect,
  expectAccessible,
  getButton,
  joinAs,
  openClientSeat,
  openFromMenu,
  PHONE,
  startMatch,
  test,
} from "./helpers.ts";

/** It deals AH KD QH JD TS 7D 7C 6S, and its first shop has a joker for $4 that gives even cards +4 Mult. */
const SEED = "baize 12";
const JOKER = "Level Scales";
const STRAIGHT = [0, 1, 2, 3, 4];

async function startSeededRun(page: Page): Promise<void> {
  await joinAs(page, await createTestRoom("blind-run", { seed: SEED }), "Ada");
  await startMatch(page);
}

test("a player types a seed, beats a blind, buys a joker, reloads and goes on", async ({ page }) => {
  await chooseOptions(page);
  await page.getByLabel("Seed").fill(SEED);
  // Snapshots omit the seed, so a later change of options must resend it.
  await page.getByRole("group", { name: "Deck" }).getByRole("radio").nth(1).click();
  await expect(page.getByRole("dialog")).toContainText("+1 play");
  await getButton(page, "Done").click();
  await startMatch(page);

  await expect(getHeading(page, /Seed BAIZE12/)).toBeVisible();
  await getButton(page, "Play this blind").click();
  await selectCards(page, STRAIGHT);
  await expectMeter(page, "Straight level 1", 30, 4);
  await getButton(page, "Play").click();
  await expect(getHeading(page, "Blind beaten")).toBeVisible();
  await page.reload();
  await getButton(page, "Last hand: 324").click();
  await expect(page.getByRole("table", { name: "Straight: 81 × 4 = 324" }).getByRole("row")).toHaveCount(7);
  await getButton(page, "Close").click();
  await getButton(page, "Collect $7").click();
  await getButton(page, `Buy ${JOKER} $4`).click();
  await expectCounter(page, "Money", "$7");

  await page.reload();
  await expect(getJokers(page)).toHaveAccessibleName(JOKER);
  await expectCounter(page, "Money", "$7");
  await getButton(page, "Next blind").click();
  await getButton(page, "Play this blind").click();
  await expect(page.getByTestId("goal")).toContainText("Big Blind");
  await playCards(page, [0]);
  await expectCounter(page, "Plays", "4");
});

test("one click starts a run, the home page resumes it, and after a loss one click starts the next", async ({
  page,
}) => {
  await page.goto("/");
  await getButton(page, "Start a run").click();
  await getButton(page, "Play this blind").click();
  await expect(getHandCards(page)).toHaveCount(8);
  const dealt = await getPieceNames(getHandCards(page));

  await page.goto("/");
  await getButton(page, "Continue where you left off").click();
  await expect.poll(() => getPieceNames(getHandCards(page))).toEqual(dealt);
  for (const playsLeft of ["4", "3", "2", "1"]) {
    await expectCounter(page, "Plays", playsLeft);
    await playCards(page, [0]);
  }
  await expect(page.getByRole("dialog", { name: "The run ended in ante 1" })).toContainText("short of the target");
  await expectAccessible(page);
  await getButton(page, "Play again").click();
  await expect(getButton(page, "Play this blind")).toBeVisible();
  await expectCounter(page, "Plays", "4");
});

test("the keyboard alone reorders, plays, shops and sells, and the focus is never lost", async ({ page }) => {
  const pressKeys = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const focusWithTab = async (name: string, key = "Tab") => {
    const isFocused = () => getButton(page, name).evaluate((target) => target === document.activeElement);
    for (let presses = 0; presses < 20 && !(await isFocused()); presses++) await pressKeys(key);
    await expect(getButton(page, name)).toBeFocused();
  };
  await startSeededRun(page);
  await focusWithTab("Play this blind");
  await pressKeys("Enter");
  await expect(getButton(page, "ace of hearts")).toBeFocused();
  await pressKeys("Shift+ArrowRight");
  await expect(getHandCards(page).nth(1)).toHaveAccessibleName("ace of hearts");
  await expect(getButton(page, "ace of hearts")).toBeFocused();
  await expect(getButton(page, "Sort by suit")).toBeEnabled();
  await pressKeys("Home", ...STRAIGHT.flatMap(() => ["Space", "ArrowRight"]), "Space");
  await expect(page.locator("[data-toast]")).toHaveText("You can choose at most 5 cards.");
  await pressKeys("p");
  await expect(page.locator("[data-part=notices]")).toContainText("Straight: 81 × 4 = 324. Total 324.");
  await expect(getButton(page, "Collect $6")).toBeFocused();
  await pressKeys("Enter");
  await expect(page.getByRole("region", { name: "Shop" })).toBeFocused();
  await focusWithTab(`Buy ${JOKER} $4`);
  await pressKeys("Enter");
  await focusWithTab(JOKER, "Shift+Tab");
  await pressKeys("Enter");
  await focusWithTab("Sell $2");
  await pressKeys("Enter");
  await expectCounter(page, "Money", "$8");
  await expect(page.getByRole("region", { name: "Shop" })).toBeFocused();
});

test.describe("on a phone, at normal speed", () => {
  test.use({ ...PHONE, speed: "normal" });

  test("touch drags and selects cards, and the hand is scored card by card", async ({ page }) => {
    await startSeededRun(page);
    await getButton(page, "Play this blind").tap();
    await expect(getHandCards(page)).toHaveCount(8);
    await page.waitForFunction(() => document.getAnimations().length === 0);
    const { x, y } = await getHandCards(page).first().boundingBox();
    const session = await page.context().newCDPSession(page);
    const dispatchTouch = (type, offsetX?: number) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: offsetX ? [{ x: x + offsetX, y: y + 30 }] : [] });
    await dispatchTouch("touchStart", 15);
    for (const offsetX of [30, 45, 60, 70]) await dispatchTouch("touchMove", offsetX);
    await expect(getHandCards(page).first()).toHaveAccessibleName("king of diamonds");
    await dispatchTouch("touchEnd");
    await expect(getButton(page, "Sort by suit")).toBeEnabled();
    for (const index of STRAIGHT) await getHandCards(page).nth(index).tap(CORNER);

    const chipValues = await page.getByTestId("chips-and-mult").evaluateHandle((sum) => {
      const values: string[] = [];
      const recordValue = () => values.push(sum.querySelector("[data-part=number]").textContent);
      new MutationObserver(recordValue).observe(sum, { subtree: true, characterData: true, childList: true });
      return values;
    });
    await getButton(page, "Play").tap();
    await expect(getHeading(page, "Blind beaten")).toBeVisible();
    // The king was dragged before the ace, so it scores first.
    expect(await chipValues.jsonValue()).toEqual(["40", "51", "61", "71", "81"]);
  });
});

test("two players meet in a duel, each sees the other's total, and a spectator sees no cards", async ({
  page,
  newPlayer,
  newClient,
}) => {
  const code = await createTestRoom("blind-run", { players: 2, lives: 9, clocks: true });
  const clients = [await newClient<"blind-run">(code, "Ada"), await newClient<"blind-run">(code, "Bo")];
  await clients[0].command({ type: "start" });
  // Single cards lose every blind, which costs five of the nine lives.
  for (const client of clients) {
    await expect.poll(() => client.snapshot.view).not.toBeNull();
    for (
      let { view } = client.snapshot;
      !(view.blindState.duel && view.phase === "choose-blind");
      { view } = client.snapshot
    ) {
      const next = { "choose-blind": "selectBlind", "cash-out": "cashOut", shop: "leaveShop" }[view.phase];
      const card = view.playerState.hand[0]?.id;
      await client.act(next ? { type: next } : { type: "play", cards: [card] });
    }
  }
  const [ada, bo] = [page, await newPlayer(PHONE)];
  await openClientSeat(ada, clients[0]);
  await openClientSeat(bo, clients[1]);
  const getSeatPanel = (viewer: Page, name: string) =>
    viewer.getByRole("list", { name: "The match" }).getByRole("listitem").filter({ hasText: name });

  await getButton(ada, "Ready for the duel").click();
  await expect(getHeading(ada, "Waiting for Bo")).toBeVisible();
  await expect(getButton(ada, "Pause their clock")).toBeVisible();
  await expect(getSeatPanel(bo, "Ada")).toContainText("ready");
  await getButton(bo, "Ready for the duel").tap();
  await expect(getHeading(ada, "The duel starts in")).toBeVisible();

  await playCards(ada, STRAIGHT);
  await expect(getSeatPanel(bo, "Ada")).toContainText("3 plays left");
  const total = String(clients[0].snapshot.view.blindState.currentBlindScore);
  await expect(getSeatPanel(bo, "Ada").locator("[data-part=number]")).toHaveText(total);

  const spectator = await newPlayer();
  await spectator.goto(`/r/${code}`);
  await spectator.getByLabel("Your name").fill("Cy");
  await getButton(spectator, /watch/i).click();
  await expect(getSeatPanel(spectator, "Ada").locator("[data-part=number]")).toHaveText(total);
  await expect(spectator.locator(".card")).toHaveCount(0);

  // Ada plays the five highest cards each time, and Bo the lowest card.
  for (const playsLeft of [3, 2, 1]) {
    await expectCounter(ada, "Plays", `${playsLeft}`);
    await playCards(ada, STRAIGHT);
  }
  await expect(ada.locator("[data-part=prompt]")).toContainText("You have no plays left.");
  for (const playsLeft of [4, 3, 2, 1]) {
    await expectCounter(bo, "Plays", `${playsLeft}`);
    await playCards(bo, [7]);
  }
  await expect(getHeading(ada, "Duel won")).toBeVisible();
  await expect(getHeading(bo, "Duel lost")).toBeVisible();
  await expect(getSeatPanel(ada, "Bo").getByRole("img", { name: "3 lives" })).toBeVisible();
  await expect(getSeatPanel(ada, "You").getByRole("img", { name: "4 lives" })).toBeVisible();
});

test("a hint selects the bot's cards and can be followed, and the replay of the run is read-only", async ({ page }) => {
  await startSeededRun(page);
  await getButton(page, "Play this blind").click();
  await expect(getHandCards(page)).toHaveCount(8);
  await getButton(page, "Hint").click();
  await expect(page.getByTestId("hint")).toContainText("Play the raised cards");
  await expectMeter(page, "Straight level 1", 30, 4);
  await getButton(page, "Do it").click();
  await expect(getHeading(page, "Blind beaten")).toBeVisible();

  await openFromMenu(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").fill("1");
  await expect(getHandCards(page)).toHaveCount(8);
  await expect(getButton(page, "ace of hearts")).toBeDisabled();
  await expect(page.locator("[data-part=action]")).toHaveCount(0);
  await getButton(page, "Next move").click();
  await expect(getButton(page, "Last hand: 324")).toBeVisible();
});
