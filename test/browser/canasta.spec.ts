// Canasta against the real server.
import {
  beginTurn,
  CARD_INDEX,
  expectStep,
  finishTurn,
  getHandFaces,
  getStagedFaces,
  selectCards,
} from "./canasta-player.ts";
import {
  createTestRoom,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  getButton,
  interceptSockets,
  joinAs,
  PHONE,
  startMatch,
  test,
} from "./helpers.ts";

test.use(PHONE);

test("four people join by link and play a round, and one reloads in mid-turn", async ({ newPlayer }) => {
  test.slow();
  // Large hands and draws leave a stock of about ten turns.
  const code = await createTestRoom("canasta", { handSize: 18, drawCount: 4 });
  const pages = [];
  for (const name of ["Ada", "Bo", "Cy", "Di"]) {
    const page = await newPlayer(PHONE);
    await joinAs(page, code, name);
    pages.push(page);
  }
  await startMatch(pages[0]);

  let reloaded = false;
  const sheets = await Promise.all(
    pages.map(async (page) => {
      const sheet = page.getByRole("dialog", { name: "Round 1" });
      for (;;) {
        await page
          .locator('[data-testid=canasta-table][data-step="draw"], [data-testid=round-result]')
          .first()
          .waitFor({ timeout: 120_000 });
        if ((await sheet.isVisible()) || !(await beginTurn(page))) break;
        if (!reloaded) {
          reloaded = true;
          const hand = await getHandFaces(page);
          await page.reload();
          await expectStep(page, "play");
          expect(await getHandFaces(page)).toEqual(hand);
        }
        await finishTurn(page);
      }
      return sheet.locator("tbody tr").allInnerTexts();
    }),
  );

  expect(reloaded).toBe(true);
  expect(sheets[0]).toContainEqual(expect.stringMatching(/^Total\s+−?[\d,]+\s+−?[\d,]+$/));
  for (const sheet of sheets) expect(sheet).toEqual(sheets[0]);
  for (const page of pages) {
    await getButton(page, "Next round").click();
    await expect(getButton(page, "Scores Round 2")).toBeVisible();
    await expect(page.locator("[data-part=hand-card]")).toHaveCount(18);
  }
});

test("a staged meld survives a disconnection and a reload, and a move made offline is played on return", async ({
  page,
}) => {
  const network = await interceptSockets(page);
  // 35 cards include three of a rank, any three reach the minimum of 15, and the bot cannot make 7 canastas first.
  const code = await createTestRoom("canasta", {
    players: 2,
    handSize: 35,
    minimums: [{ from: null, points: 15 }],
    canastasToGoOut: 7,
  });
  await joinAs(page, code, "Ada");
  await startMatch(page);
  await getButton(page, "Draw").click();
  await expectStep(page, "play");
  const hand = await getHandFaces(page);
  const rank = [..."456789TQKA"].find((each) => hand.filter((face) => face[0] === each).length >= 3);
  const meld = hand.filter((face) => face[0] === rank).slice(0, 3);
  await selectCards(page, meld.join(" "));
  await getButton(page, "Meld").click();

  await network.cut();
  expect(await getStagedFaces(page)).toEqual(meld);
  await network.restore();
  expect(await getStagedFaces(page)).toEqual(meld);
  await page.reload();
  await expect.poll(() => getStagedFaces(page)).toEqual(meld);

  await network.cut();
  await getButton(page, "Lay down").click();
  await expectStep(page, "wait");
  await network.restore();
  await expectStep(page, "play");
  await page.reload();
  await expectStep(page, "play");
  expect(await getStagedFaces(page)).toEqual([]);
  await expect(page.locator("[data-zone=near] [data-card]")).toHaveCount(3);
  await expect(page.locator("[data-part=hand-card]")).toHaveCount(hand.length - 3);
});

test("the host sets house rules in plain words, and an invalid number changes nothing", async ({ page }) => {
  await joinAs(page, await createTestRoom("canasta"), "Ada");
  await getButton(page, /^Change/).click();
  const target = page.getByLabel("Points to win");
  await target.fill("lots");
  await getButton(page, "Done").click();
  await expect(page.getByText("Enter a whole number from 1 to 1,000,000.")).toBeVisible();
  await target.fill(" 7 500");
  await target.blur();
  await expect(target).toHaveValue("7,500");

  await page.getByText("More house rules").click();
  await page.getByRole("radio", { name: "Two", exact: true }).click();
  await expect(page.getByLabel("Cards dealt to each player")).toHaveValue("15");
  // `drawCount` defaults to 2 for two players, which must not erase the host's explicit value of 2.
  const draws = page.getByLabel("Cards drawn each turn");
  await page.getByRole("radio", { name: "Three", exact: true }).click();
  await draws.fill("2");
  for (const players of ["Two", "Three", "Two"]) {
    await page.getByRole("radio", { name: players, exact: true }).click();
    await expect(draws).toHaveValue("2");
  }
  const minimum = page.getByLabel("Open with").last();
  await minimum.fill("9000");
  await minimum.blur();
  await expect(page.getByText(/^Hardly anyone would ever open with 9,000 points.* 310 or less/)).toBeVisible();
  await getButton(page, "Remove the step from 5,001").click();
  await expect(page.getByLabel("From a total of")).toHaveCount(3);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await getButton(page, "Done").click();
  await expect(page.getByText("Czech Kanasta for 2 players, to 7,500 points")).toBeVisible();
  await expect(page.getByText("50 from 0, 90 from 1,501, 120 from 3,001; otherwise 15")).toBeVisible();
});

test("the first game follows the page's language, later ones the last choice, and the rules are the room's", async ({
  page,
  newPlayer,
}) => {
  const czech = await newPlayer({ locale: "cs" });
  await czech.goto("/");
  await expect(czech.locator("[data-testid=canasta-presets] input").first()).toBeChecked();

  await page.goto("/");
  await expect(page.getByRole("radio", { name: /^Classic/ })).toBeChecked();
  await page.getByRole("radio", { name: /^Hand and Foot/ }).check();
  await page.reload();
  await expect(page.getByRole("radio", { name: /^Hand and Foot/ })).toBeChecked();
  await getButton(page, "Play against bots").click();
  await expect(page.getByRole("img", { name: "Foot, 11 cards" })).toBeVisible();
  await getButton(page, "Rules").click();
  await expect(page.getByRole("row", { name: "Round 4" })).toContainText("150");
  await expect(page.getByRole("figure", { name: /clean book/i }).getByRole("img")).toHaveCount(7);
  await expectNoSidewaysScroll(page);
});

test("the lesson is offered once, and following its arrows leads to going out", async ({ page }) => {
  const offer = page.getByRole("link", { name: /Learn in five minutes/ });
  await page.goto("/");
  await offer.click();
  const next = page
    .locator("[data-pointed], [data-part=action].button-primary:not([aria-disabled]), [data-testid=round-result]")
    .first();
  for (await next.waitFor(); !(await page.locator("[data-testid=round-result]").isVisible()); await next.waitFor())
    await next.click(CARD_INDEX);
  await expect(page.locator("[data-testid=round-result]")).toContainText("You went out!");
  await getButton(page, "See the result").click();
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(page.getByRole("radio", { name: /^Classic/ })).toBeVisible();
  await expect(offer).toHaveCount(0);
});
