// The Blind Run table in fixture positions.
import type { Page } from "@playwright/test";
import {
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
  createCrowdedRound,
  createDuel,
  createDuelWait,
  createMidGame,
  createOpenPack,
  createShop,
  Position,
} from "./blind-run-positions.ts";
import {
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  getButton,
  LANDSCAPE,
  PHONE,
  test,
} from "./helpers.ts";
import { tapTwice } from "./taps.ts";

const createRound = () => createMidGame().after({ type: "selectBlind" });
const createWonRun = () => new Position().reach(24).beat();

/** Asserts that the table's regions are inside the viewport and do not overlap, and that no button or number is clipped. */
async function expectNoOverflow(page: Page): Promise<void> {
  await expectNoSidewaysScroll(page);
  const violations = await page.getByTestId("run-table").evaluate((table) => {
    const measureAll = (selector: string) =>
      [...table.querySelectorAll(selector)]
        .map((element) => ({ name: element.className, box: element.getBoundingClientRect() }))
        .filter(({ box }) => box.width > 0);
    const parts = measureAll(
      "[data-testid=board], [data-testid=goal], [data-anchor=inventory], [data-testid=stage], [data-part=hand], [data-anchor=actions]",
    );
    const isOverlapping = (one: DOMRect, other: DOMRect) =>
      Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
      Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
    return [
      ...parts.filter(({ box }) => box.top < 0 || box.bottom > innerHeight),
      ...parts.filter((part) => parts.some((other) => other !== part && isOverlapping(part.box, other.box))),
      ...measureAll("button, [data-part=number]").filter(({ box }) => box.left < 0 || box.right > innerWidth),
    ].map(({ name }) => name);
  });
  expect(violations).toEqual([]);
}

test("every phase fits a phone, a phone in landscape and a laptop, and axe finds nothing serious", async ({ page }) => {
  const phases = {
    midGame: createMidGame,
    crowded: createCrowdedRound,
    cashOut: () => createMidGame().beat(),
    inShop: createShop,
    inPack: createOpenPack,
    won: createWonRun,
    beforeDuel: createDuelWait,
    inDuel: createDuel,
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [name, position] of Object.entries(phases)) {
    await test.step(name, async () => {
      await position().show(page);
      for (const { viewport } of [DESKTOP, LANDSCAPE, PHONE]) {
        await page.setViewportSize(viewport);
        await expectNoOverflow(page);
      }
      await expectAccessible(page);
    });
  }
});

test("every item of a full shop is visible on a phone, and a tap shows its details", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await createShop()
    .edit((run) => run.vouchers.push("overstock", "overstock-plus"))
    .after({ type: "reroll" })
    .show(page);
  const wares = page.getByTestId("shop-item");
  await expect(wares).toHaveCount(7);
  for (const ware of await wares.all()) await expect(ware).toBeInViewport({ ratio: 1 });
  await getButton(page, /^Large Joker Pack/).click();
  await expect(page.locator("[data-testid=item-details]:visible")).toContainText("Choose 1 of 4 jokers.");
  await expect(getButton(page, "Open Large Joker Pack $6")).toBeInViewport({ ratio: 1 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a rival whose clock ran out has a last chance, and the end screen explains their forfeit", async ({ page }) => {
    const position = createDuelWait().after({ type: "rivalClock", running: true }).expire("clock:1:2");
    await position.show(page);
    await expect(page.getByRole("listitem").filter({ hasText: "Bohumil" })).toContainText("Last chance");
    await getButton(page, "Start their clock").click();
    await expect(getButton(page, "Pause their clock")).toBeVisible();
    await position.expire("overtime:1:6").show(page);
    await expect(page.getByRole("dialog", { name: "You win!" })).toContainText("ran out of time twice");
  });

  test("consumables apply to the selected cards, and the deck and hand levels are updated", async ({ page }) => {
    await createRound().show(page);
    const supplies = page.getByRole("list", { name: "Supplies" }).getByRole("button");
    await supplies.first().tap();
    await getButton(page, "Use").tap({ force: true });
    await expect(page.locator("[data-toast]")).toHaveText("Choose 1 to 2 cards from your hand for this.");
    await selectCards(page, [0, 1]);
    await expectAccessible(page);
    await getButton(page, "Use").tap();
    await expect(getHandCards(page).first()).toHaveAccessibleName("queen of spades, Lucky card");
    await expect(getHandCards(page).first()).toHaveAttribute("aria-pressed", "false");
    await supplies.first().tap();
    await getButton(page, "Use").tap();
    await expect(supplies).toHaveCount(0);

    await getButton(page, "Hands").tap();
    await expect(page.getByRole("row", { name: /^Pair/ })).toHaveAccessibleName(/level 5.* 70 × 6 /);
    await page.getByRole("radio", { name: "Deck" }).check();
    await expect(page.getByRole("dialog")).toContainText("44 of 52 cards are still unseen.");
    await expect(page.getByRole("dialog")).toContainText("queen of spades, Lucky card, out");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("a locked card stays selected, and a face-down card gives no preview", async ({ page }) => {
    await createCrowdedRound().show(page);
    await expectMeter(page, "High Card level 1", 5, 1);
    await selectCards(page, [1]);
    await expect(page.locator("[data-toast]")).toContainText("The boss has locked this card");
    await expect(getHandCards(page).nth(1)).toHaveAttribute("aria-pressed", "true");
    await getButton(page, "face-down card").tap();
    await expect(page.getByTestId("hand-name")).toHaveText("Hidden hand");
  });
});

test("jokers are inspected, dragged into a new order and sold, and the boss is rerolled", async ({ page }) => {
  const position = createMidGame();
  await position.show(page);
  const [first, second, ...others] = await getPieceNames(getJokers(page));
  await getJokers(page).first().hover();
  await expect(page.getByTestId("inspector")).toContainText("Now: +9 Mult.");
  const { x, y, width } = await getJokers(page).nth(1).boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width - 4, y + 30, { steps: 5 });
  await expect(getJokers(page).first()).toHaveAccessibleName(second);
  await page.mouse.up();
  await expect.poll(() => position.run.jokers.slice(0, 2).map(({ id }) => id)).toEqual([9002, 9001]);
  expect(await getPieceNames(getJokers(page))).toEqual([second, first, ...others]);

  await getJokers(page).nth(3).click();
  await expect(getButton(page, "Sell $2")).toBeDisabled();
  await getJokers(page).nth(1).click();
  await getButton(page, "Sell $2").click();
  await expect(getJokers(page)).toHaveCount(4);
  await getButton(page, "Reroll the boss $10").click();
  await expectCounter(page, "Money", "$15");
});

test("a double tap on the cash-out doesn't also leave the shop, and one on Reroll pays once", async ({ page }) => {
  await createMidGame().beat().show(page);
  const { width } = await getButton(page, /^Collect/).boundingBox();
  await tapTwice(getButton(page, /^Collect/), { position: { x: width - 20, y: 20 } });
  await tapTwice(getButton(page, "Reroll $5"));
  await expect(getButton(page, "Reroll $6")).toBeVisible();
  await expectCounter(page, "Money", "$29");
});

test("after the last boss the run may go on into ante 9", async ({ page }) => {
  await createWonRun().show(page);
  await getButton(page, "Keep going").click();
  await getButton(page, /^Collect/).click();
  await expectCounter(page, "Ante", "9");
});

test.describe("at relaxed speed", () => {
  test.use({ speed: "relaxed" });

  test("the total is hidden until scoring is skipped", async ({ page }) => {
    await createRound().show(page);
    await playCards(page, [0, 1]);
    await expect(page.locator("[data-effect]").first()).toBeVisible();
    await expect(page.locator("[data-testid=blind-score] [data-part=number]")).toHaveText("0");
    await getButton(page, "Skip the count").click();
    await expect(getHeading(page, "Blind beaten")).toBeVisible({ timeout: 3000 });
    await expect(page.locator("[data-testid=blind-score] [data-part=number]")).toHaveText("16,650");
  });
});

test.describe("at normal speed", () => {
  test.use({ speed: "normal" });

  test("a pack shakes until the server responds, and its intro is removed once it has opened", async ({ page }) => {
    const position = createShop();
    await position.show(page);
    const releaseResponses = position.holdResponses();
    await getButton(page, /^Open Large Joker Pack/).click();
    const intro = page.locator("[data-intro=pack]");
    await expect(intro).toBeVisible();
    releaseResponses();
    await expect(getHeading(page, /^Large Joker Pack: Choose 1/)).toBeVisible();
    await expect(intro).toHaveCount(0);
  });

  test("a boss's intro is shown and then removed", async ({ page }) => {
    await createMidGame().reach(12).show(page);
    await getButton(page, "Play this blind").click();
    const intro = page.locator("[data-intro=boss]");
    await expect(intro).toContainText("The Critic");
    await expect(intro).toHaveCount(0);
    await expect(getHandCards(page)).toHaveCount(8);
  });
});

test.describe("before the server responds", () => {
  test("a sale is predicted, and a purchase queued behind it succeeds", async ({ page }) => {
    const position = createShop();
    await position.show(page);
    const releaseResponses = position.holdResponses();
    await getJokers(page).first().click();
    await getButton(page, "Sell $2").click();
    await expect(getJokers(page)).toHaveCount(4);
    await expectCounter(page, "Money", "$36");
    await getButton(page, /^Buy Chameleon/).click();
    releaseResponses();
    await expectCounter(page, "Money", "$26");
    await expect.poll(() => position.run.money).toBe(26);
  });

  test("shortcuts select and discard wherever the focus is, and a refusal restores the hand and shows its reason", async ({
    page,
  }) => {
    const position = createRound();
    await position.show(page);
    await expect(getHandCards(page)).toHaveCount(8);
    const hand = await getPieceNames(getHandCards(page));
    const releaseResponses = position.holdResponses();
    await getButton(page, "Menu").focus();
    for (const key of ["1", "3", "d"]) await page.keyboard.press(key);
    await expect.poll(() => getPieceNames(getHandCards(page))).toEqual([hand[1], ...hand.slice(3)]);
    await expectCounter(page, "Discards", "3");
    position.edit((run) => {
      run.playerState.discardsLeft = 0;
    });
    releaseResponses();
    await expect(page.locator("[data-toast]")).toHaveText("You have no discards left in this round.");
    expect(await getPieceNames(getHandCards(page))).toEqual(hand);

    const releasePlayResponse = position.holdResponses();
    await page.keyboard.press("p");
    await expect(page.locator("[data-anchor=played-cards] [data-part=card]")).toHaveCount(2);
    await expect(getHandCards(page)).toHaveCount(6);
    releasePlayResponse();
    await expect(getButton(page, /^Last hand/)).toBeVisible();
    await expect(page.locator("[data-anchor=played-cards]")).toHaveCount(0);
  });
});

test("the cash-out reports rent and a final boss that was only survived, and the breakdown names editions", async ({
  page,
}) => {
  await new Position()
    .reach(24)
    .after({ type: "selectBlind" })
    .edit((run) => {
      run.jokers = [
        { id: 9001, joker: "mr-bones" },
        { id: 9002, joker: "joker", edition: "foil", rental: true },
      ];
      run.blindState.boss = "violet-vessel";
      run.blindState.currentBlindScore = run.blindState.targetScore / 2;
      run.playerState.playsLeft = 1;
    })
    .play()
    .show(page);
  await expect(page.locator("[data-part=result-panel]")).toContainText("the run is not won yet");
  await expect(page.locator("[data-part=result-panel]")).toContainText("taken $3 in wages");
  await getButton(page, /^Last hand/).click();
  await expect(page.getByRole("row", { name: /^Warm-Up Act, Silver\w* \+50 / })).toBeVisible();
});

test("the breakdown has every step of a hand played on the page, and a summary after a reload", async ({ page }) => {
  await new Position()
    .after({ type: "selectBlind" })
    .edit((run) => {
      run.jokers = [9001, 9002, 9003, 9004, 9005].map((id) => ({ id, joker: id === 9001 ? "baron" : "mime" }));
      run.playerState.hand = run.playerState.hand.map(({ id }) => ({ id, card: "KH", enhancement: "steel" }));
      run.blindState.targetScore = Number.MAX_VALUE;
    })
    .show(page);
  await getButton(page, "Menu").focus();
  for (const key of ["1", "p"]) await page.keyboard.press(key);
  await getButton(page, /^Last hand/).click();
  // Each of the 7 held cards is retriggered 4 times. With the first triggers, the base and the played card: 100 steps.
  await expect(page.getByRole("row", { name: /Again/ })).toHaveCount(28);
  await page.reload();
  await getButton(page, /^Last hand/).click();
  await expect(page.getByRole("row", { name: /51 more steps/ })).toBeVisible();
});

test("an endless run ends at the ante limit, and the page says why", async ({ page }) => {
  await new Position()
    .edit((run) => {
      run.won = true;
      Object.assign(run.blindState, { ante: 39, round: 117, blindType: "boss" });
    })
    .beat()
    .show(page);
  await expect(page.getByText("Ante 39 is the last one, so play ends here.").first()).toBeVisible();
});
