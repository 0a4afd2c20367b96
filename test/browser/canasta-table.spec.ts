// The Canasta table in fixed positions.
import type { Locator, Page } from "@playwright/test";
import { openPosition } from "./canasta-fixture.ts";
import {
  CARD_INDEX,
  expectStep,
  getHandCard,
  getHandFaces,
  getPile,
  getPrompt,
  getStagedFaces,
} from "./canasta-player.ts";
import { createPosition } from "./canasta-positions.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, getButton, PHONE, test } from "./helpers.ts";

const OPENING = { hand: "3S 4C 7H 7S 9D 9C QD AH AS 2H JK", pile: "5C 6D 8S KD 9H", totals: [1620, 0] };
const NEARLY_OUT = {
  hand: "5C 8D 8C 8S",
  melds: ["KH KS KD KC KH KS KD, 5H 5S 2C", "QH QS QD"],
  redThrees: ["", "3H"],
};

/** Drags through CDP touch events, because Playwright's touchscreen can only tap. */
async function dragByTouch(page: Page, card: Locator, onto: Locator): Promise<void> {
  const [from, to] = [await card.boundingBox(), await onto.boundingBox()];
  const touch = await page.context().newCDPSession(page);
  const getTouchPoints = (fraction: number) => [
    {
      x: (from.x + 10) * (1 - fraction) + (to.x + 15) * fraction,
      y: (from.y + 20) * (1 - fraction) + (to.y + 20) * fraction,
    },
  ];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: getTouchPoints(0) });
  for (const fraction of [0.3, 0.6, 0.9, 1]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: getTouchPoints(fraction) });
  }
  await expect(page.locator("[data-drag-over]")).toHaveCount(1);
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("tapping the pile proposes an opening take, which can be changed before it is sent", async ({ page }) => {
    const { sent } = await openPosition(page, createPosition(OPENING));
    await expect(getPile(page)).toHaveAccessibleDescription(/^Frozen until you open/);
    await getPile(page).tap();
    await expect(page.getByText("90 of 90 points")).toBeVisible();
    await getButton(page, /^Take back from aces/).tap();
    await expect(getPrompt(page)).toHaveText("Opening needs 90 points; these melds make 30.");
    await expect(page.locator("[data-part=action]")).toHaveText(["Show how", "Cancel"]);
    for (const face of ["7H", "7S", "JK"]) await getHandCard(page, face).tap(CARD_INDEX);
    await getButton(page, "Meld").tap();
    expect(sent).toEqual([]);
    await getButton(page, "Take it").tap();
    await expectStep(page, "play");
    const melds = [
      { rank: "9", cards: ["9D", "9C"] },
      { rank: "7", cards: ["7S", "7H", "JK"] },
    ];
    expect(sent).toEqual([{ type: "takePile", melds }]);
    await expect(page.getByRole("button", { name: /, new$/ })).toHaveCount(4);
  });

  test("cards are dragged to a meld and to the pile, and a card that fits needs confirmation", async ({ page }) => {
    const { frames } = await openPosition(page, createPosition({ ...NEARLY_OUT, hand: "4C 5C 9D 2D", phase: "play" }));
    await dragByTouch(page, getHandCard(page, "5C"), getPile(page));
    await expect(page.getByRole("dialog")).toContainText("It fits your fives");
    await getButton(page, "Cancel").tap();
    await dragByTouch(page, getHandCard(page, "2D"), page.locator('[data-drop="1"]'));
    await expect.poll(() => getStagedFaces(page)).toEqual(["2D"]);
    await dragByTouch(page, getHandCard(page, "9D"), getPile(page));
    await expect
      .poll(() => frames)
      .toEqual([
        [
          { type: "meld", melds: [{ rank: "5", cards: ["2D"], meld: 1 }] },
          { type: "discard", card: "9D" },
        ],
      ]);
  });

  test("a pile that can't be taken says why", async ({ page }) => {
    const { sent } = await openPosition(page, createPosition({ ...NEARLY_OUT, pile: "2H 9C 5D" }));
    await expect(getPile(page)).toHaveAccessibleDescription(/^Frozen by a wild card/);
    await getPile(page).tap();
    await expect(
      page
        .getByText("A wild card has frozen the pile: you need two real fives from your hand.")
        .filter({ visible: true }),
    ).toBeVisible();
    expect(sent).toEqual([]);
  });

  test("a player asks their partner, goes out, and reads every line of the score", async ({ page }) => {
    const { act, state } = await openPosition(page, createPosition({ ...NEARLY_OUT, stock: "4D" }));
    await getButton(page, "Draw").tap();
    await getButton(page, "Ask partner").tap();
    await expect(getPrompt(page)).toHaveText("Waiting for Mei to answer…");
    act(2, { type: "answer", yes: true });
    await getButton(page, "Go out…").tap();
    await getButton(page, "Discard and go out").tap();
    const getRowCells = (name: string) => page.getByRole("row", { name }).getByRole("cell");
    await expect(getRowCells("Melded cards")).toHaveText(["13514 cards", "−303 cards, but no canasta"]);
    await expect(getRowCells("Natural canastas")).toHaveText(["5001 × 500", "–"]);
    await expect(getRowCells("Red threes")).toHaveText(["–", "−1001 card, but no canasta"]);
    await expect(getRowCells("Going out")).toHaveText(["100Ada", "–"]);
    await expect(getRowCells("Total")).toHaveText(state().sides.map(({ total }) => String(total).replace("-", "−")));

    // An unread sheet survives a reload, and can be reopened from the scores.
    await page.reload();
    await getButton(page, "Next round").tap();
    await getButton(page, /^Scores/).tap();
    await getButton(page, "Round 1").tap();
    await page.getByText("The cards that were counted").tap();
    await expect(page.getByText("held by Mei")).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test("the round that ends the match leads straight to the result, where its sheet can be opened", async ({
    page,
  }) => {
    await openPosition(page, createPosition({ ...NEARLY_OUT, hand: "5C", phase: "play", totals: [9900, 0] }));
    await getHandCard(page, "5C").tap(CARD_INDEX);
    await getButton(page, "Discard and go out").tap();
    await expect(page.getByRole("heading", { name: /^You win/ })).toBeVisible();
    for (const name of ["Play again", "Change partners"]) await expect(getButton(page, name)).toBeInViewport();
    await getButton(page, "Round 1").tap();
    await expect(page.getByRole("row", { name: "Going out" })).toContainText("100");
  });

  test("the partner answers without leaving the table", async ({ page }) => {
    const { sent } = await openPosition(page, createPosition({ ...NEARLY_OUT, turn: 2, phase: "answer" }));
    await expect(getPrompt(page)).toContainText("Mei asks: “May I go out?”");
    await getButton(page, "No, not yet").tap();
    await expect.poll(() => sent).toEqual([{ type: "answer", yes: false }]);
  });

  test("a hint is staged and not played", async ({ page }) => {
    const hint = { type: "meld", melds: [{ rank: "A", cards: ["AH", "AS", "JK"] }] };
    const { sent } = await openPosition(page, createPosition({ ...OPENING, phase: "play" }), { hint });
    await getButton(page, "Hint").tap();
    await expect(getPrompt(page)).toHaveText("Hint: lay down the cards shown.");
    expect(await getStagedFaces(page)).toEqual(["JK", "AH", "AS"]);
    expect(sent).toEqual([]);
  });

  test("a watcher sees melds but no hand, and the rules are one tap away", async ({ page }) => {
    await openPosition(page, createPosition(NEARLY_OUT), { seat: null });
    await expect(page.getByRole("img", { name: "natural canasta of kings, 7 cards" })).toBeVisible();
    await expect(page.locator("[data-part=hand-card], [data-part=action]")).toHaveCount(0);
    await getButton(page, "Rules").tap();
    await expect(page.getByRole("heading", { name: "Taking the pile" })).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});

test("a turn is played and the hand reordered with the keyboard alone", async ({ page }) => {
  const { sent } = await openPosition(page, createPosition({ hand: "4C 9D AS AH JK", stock: "6D" }));
  const pressKeys = async (keys: string) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  const focusByTab = async (target: Locator) => {
    for (let count = 0; count < 20 && !(await target.evaluate((element) => element.matches(":focus"))); count++)
      await pressKeys("Tab");
    await expect(target).toBeFocused();
  };
  await focusByTab(getButton(page, /^Stock, /));
  await pressKeys("Enter");
  await expect(getButton(page, "six of diamonds, new")).toBeVisible();
  await focusByTab(getButton(page, "four of clubs"));
  await pressKeys("Shift+ArrowRight");
  await expect.poll(() => getHandFaces(page)).toEqual(["6D", "4C", "9D", "AS", "AH", "JK"]);
  await pressKeys("End Space ArrowLeft Space ArrowLeft Space m");
  await expect(page.getByText("90 of 50 points")).toBeVisible();
  await expect(getButton(page, "nine of diamonds")).toBeFocused();
  await pressKeys("Space");
  await focusByTab(getButton(page, "Discard"));
  await pressKeys("Enter");
  await expect
    .poll(() => sent.slice(1))
    .toEqual([
      { type: "meld", melds: [{ rank: "A", cards: ["AS", "AH", "JK"] }] },
      { type: "discard", card: "9D" },
    ]);
});

test.describe("at normal speed", () => {
  test.use({ speed: "normal" });

  for (const reducedMotion of ["no-preference", "reduce"] as const) {
    test(`a drawn card ${reducedMotion === "reduce" ? "doesn't fly with reduced motion" : "flies from the stock"}`, async ({
      page,
    }) => {
      await page.emulateMedia({ reducedMotion });
      await page.addInitScript(() => {
        const { animate } = Element.prototype;
        Element.prototype.animate = function (...args) {
          this.setAttribute("data-animated", "");
          return animate.apply(this, args);
        };
      });
      await openPosition(page, createPosition(OPENING));
      await getButton(page, "Draw").click();
      await expectStep(page, "play");
      await expect(page.locator("[data-fresh][data-animated]")).toHaveCount(reducedMotion === "reduce" ? 0 : 1);
    });
  }
});
