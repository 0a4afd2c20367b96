// The layout of the most crowded Canasta tables, on small screens and in large print.
import type { Page } from "@playwright/test";
import { openPosition } from "./canasta-fixture.ts";
import { selectCards } from "./canasta-player.ts";
import { createCrowdedHandAndFoot, createCrowdedPosition, createPosition } from "./canasta-positions.ts";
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

const MIN_TARGET_PX = 44;

/** Returns the table's buttons whose uncovered area cannot hold a circle of `MIN_TARGET_PX` diameter. */
function findSmallTargets(page: Page): Promise<string[]> {
  return page.locator("[data-testid=canasta-table] button").evaluateAll(
    (buttons, minSize) =>
      buttons
        .filter((button) => {
          const { x, y, width, height } = button.getBoundingClientRect();
          const radius = minSize / 2 - 1;
          const containsCircle = (middleX: number, middleY: number) =>
            Array.from({ length: 8 }, (_, eighth) => (eighth * Math.PI) / 4).every((angle) =>
              button.contains(
                document.elementFromPoint(middleX + radius * Math.cos(angle), middleY + radius * Math.sin(angle)),
              ),
            );
          const covered =
            !containsCircle(x + minSize / 2, y + minSize / 2) && !containsCircle(x + width / 2, y + height / 2);
          return covered || Math.min(width, height) < minSize - 0.1;
        })
        .map((button) => `${button.ariaLabel ?? button.textContent} ${JSON.stringify(button.getBoundingClientRect())}`),
    MIN_TARGET_PX,
  );
}

const enableLargePrint = (page: Page) =>
  page.addInitScript(() => {
    localStorage["baize:preferences"] = JSON.stringify({ speed: "instant", size: 2, jumbo: true });
  });

const isScrollable = (page: Page) =>
  page.locator("[data-part=table-viewport]").evaluate((room) => room.scrollHeight > room.clientHeight);

for (const [name, size] of Object.entries({ phone: PHONE, "phone in landscape": LANDSCAPE, laptop: DESKTOP })) {
  test(`thirty cards and twelve melds a side fit a ${name}, with 44 px targets and no layout shift`, async ({
    newPlayer,
  }) => {
    const page = await newPlayer(size);
    const parts = page.locator(
      "[data-anchor^=side], [data-part=pile] > [data-anchor], [data-part=prompt-bar], [data-part=action], [data-part=hand]",
    );
    const getPartRects = () => parts.evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    await openPosition(page, createPosition({ hand: "4C 5C" }));
    const empty = await getPartRects();
    await openPosition(page, createCrowdedPosition());
    await expect(page.locator("[data-testid=meld]")).toHaveCount(24);
    await expect(page.locator("[data-part=hand-card]")).toHaveCount(30);
    expect(await getPartRects()).toEqual(empty);
    expect(await findSmallTargets(page)).toEqual([]);
    expect(await isScrollable(page)).toBe(false);
    await expectNoSidewaysScroll(page);
    await selectCards(page, "4C 4D");
    await getButton(page, "Add to meld").click();
    await expectAccessible(page);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Hand and Foot shows thirty cards, the foot, twenty melds a side and what going out needs", async ({ page }) => {
    await openPosition(page, createCrowdedHandAndFoot());
    await expect(page.locator("[data-testid=meld]")).toHaveCount(40);
    await expect(page.getByRole("img", { name: "Foot, 11 cards" })).toBeInViewport();
    await expect(page.locator("[data-zone=ours] [data-book=made]")).toHaveCount(4);
    await expect(page.locator("[data-zone=ours]")).toContainText("a foot still waits");
    expect(await findSmallTargets(page)).toEqual([]);
    expect(await isScrollable(page)).toBe(false);
  });

  test("the kit layer overrides the base layer in the built page", async ({ page }) => {
    await openPosition(page, createPosition({ hand: "4C 5C" }));
    // The base layer gives every `small` a font size, and a compact `ToolButton` hides its detail by overriding it.
    await expect(getButton(page, "Scores Round 1").locator("small")).toHaveCSS("font-size", "0px");
  });

  test("the piles keep their position without the phrase tray", async ({ page }) => {
    const getStockX = async (bots: number[]) => {
      await openPosition(page, createPosition({ hand: "4C 5C" }), { bots });
      return (await page.locator("[data-part=pile] > [data-anchor]").first().boundingBox())?.x ?? Number.NaN;
    };
    expect(Math.abs((await getStockX([1, 2, 3])) - (await getStockX([])))).toBeLessThan(2);
  });

  test("at 200%, three sides' summaries and totals do not overlap", async ({ page }) => {
    await enableLargePrint(page);
    await openPosition(page, createCrowdedPosition(3));
    const [rival, own] = await Promise.all(
      ["[data-zone=theirs] [data-testid=side-summary]", "[data-zone=ours] [data-testid=side-summary]"].map((tab) =>
        page.locator(tab).last().boundingBox(),
      ),
    );
    expect(own?.y).toBeGreaterThanOrEqual((rival?.y ?? 0) + (rival?.height ?? 0));
    await getButton(page, /^Scores/).tap();
    const totals = page.locator("[data-kind=total] td");
    await expect(totals).toHaveCount(3);
    expect(await totals.evaluateAll((all) => all.filter((cell) => cell.scrollWidth > cell.clientWidth).length)).toBe(0);
  });

  test("at 200%, nothing overflows horizontally and a turn can be played", async ({ page }) => {
    await enableLargePrint(page);
    const { sent } = await openPosition(page, createCrowdedPosition());
    await expectNoSidewaysScroll(page);
    await selectCards(page, "3S");
    await getButton(page, "Discard").tap();
    await getButton(page, "Discard it").tap();
    await expect.poll(() => sent).toEqual([{ type: "discard", card: "3S" }]);
  });
});
