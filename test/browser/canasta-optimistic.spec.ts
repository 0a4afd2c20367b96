// Optimistic updates and double taps on the Canasta table.

import { openPosition } from "./canasta-fixture.ts";
import {
  CARD_INDEX,
  expectStep,
  getFaces,
  getHandCard,
  getHandFaces,
  getPile,
  getPrompt,
  getStagedFaces,
  selectCards,
} from "./canasta-player.ts";
import { createPosition } from "./canasta-positions.ts";
import { expect, getButton, PHONE, test } from "./helpers.ts";
import { tapTwice } from "./taps.ts";

test.use(PHONE);

const OPEN = { hand: "4C 6D 8D 8C 8S 9H", melds: ["KH KS KD KC KH KS KD"], options: { takeBack: true } };

test("each move shows before its response, and a refusal reverts it and gives the reason", async ({ page }) => {
  const { delayResponses, frames } = await openPosition(page, createPosition({ ...OPEN, stock: "5D" }));
  let respond = delayResponses();
  await getButton(page, "Draw").tap();
  await expect(page.locator("[data-card-key^=incoming]")).toHaveCount(1);
  respond(undefined);
  await expect(getButton(page, "five of diamonds, new")).toBeVisible();
  await expect(page.locator("[data-card-key^=incoming]")).toHaveCount(0);
  const hand = await getHandFaces(page);

  respond = delayResponses();
  await selectCards(page, "8D 8C 8S");
  await getButton(page, "Meld").tap();
  await selectCards(page, "9H");
  await getButton(page, "Discard").tap();
  await expect(getPile(page)).toHaveAccessibleName(/nine of hearts on top/);
  await expect(getButton(page, "eights, 3 cards")).toBeVisible();
  await expect(getPrompt(page)).toHaveText("Bohumil is playing…");
  await expect.poll(() => frames.at(-1)?.map(({ type }) => type)).toEqual(["meld", "discard"]);

  respond({ code: "not-your-turn", message: "" });
  await expect(page.getByText(/isn’t your turn|not your turn/i).filter({ visible: true })).toBeVisible();
  await expect(getPile(page)).toHaveAccessibleName(/four of clubs on top/);
  expect((await getHandFaces(page)).toSorted()).toEqual(hand.toSorted());
});

test("the last card lies on the pile before the room has scored the round", async ({ page }) => {
  const { delayResponses } = await openPosition(page, createPosition({ ...OPEN, hand: "9H", phase: "play" }));
  const respond = delayResponses();
  await selectCards(page, "9H");
  await getButton(page, "Discard and go out").tap();
  await expect.poll(() => getFaces(page, "[data-card-key^=top]")).toEqual(["9H"]);
  expect(await getHandFaces(page)).toEqual([]);
  respond(undefined);
  await expect(page.getByRole("dialog")).toContainText("You went out");
});

test("a meld is taken back, and the chosen order of the hand survives a reload", async ({ page }) => {
  const { sent } = await openPosition(page, createPosition({ ...OPEN, phase: "play" }));
  await selectCards(page, "8D 8C 8S");
  await getButton(page, "Meld").tap();
  await getButton(page, "Lay down").tap();
  await getButton(page, "Take back").tap();
  await expect(page.locator("[data-part=hand-card]")).toHaveCount(6);
  await expect.poll(() => sent.map(({ type }) => type)).toEqual(["meld", "takeBack"]);
  await getButton(page, "Sort").tap();
  await getButton(page, "High to low").tap();
  await getHandCard(page, "4C").press("Shift+ArrowLeft");
  const getRanks = async () => (await getHandFaces(page)).map(([rank]) => rank).join("");
  await expect.poll(getRanks).toBe("988846");
  await page.reload();
  await expect.poll(getRanks).toBe("988846");
});

test("a second tap never commits what the first one proposed", async ({ page }) => {
  const taking = await openPosition(page, createPosition({ hand: "9C 9D AS AH AD 4S 5S", pile: "4C 9H" }));
  await tapTwice(getButton(page, "Take the pile"));
  await expectStep(page, "take");
  await tapTwice(getButton(page, "Cancel"));
  await expectStep(page, "draw");
  await tapTwice(getPile(page));
  await expectStep(page, "take");
  expect(taking.sent).toEqual([]);

  const opening = await openPosition(page, createPosition({ hand: "AS AH AD 4S 5S", phase: "play" }));
  await tapTwice(getButton(page, "Show how"));
  expect(await getStagedFaces(page)).toHaveLength(3);
  expect(opening.sent).toEqual([]);

  const closing = await openPosition(page, createPosition({ ...OPEN, hand: "8D 8C 8S 9H", phase: "play" }));
  await tapTwice(getHandCard(page, "9H"), CARD_INDEX);
  await expect(getHandCard(page, "9H")).toHaveAttribute("aria-pressed", "true");
  await getButton(page, "Undo").tap();
  await tapTwice(getButton(page, "Go out…"));
  await expect(getButton(page, "Discard and go out")).toBeVisible();
  expect(closing.sent).toEqual([]);
});
