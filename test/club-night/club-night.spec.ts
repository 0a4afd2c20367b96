// End-to-end runs of a club event and the daily. Each player has a browser context, and every move is made in the UI.
import type { Page } from "@playwright/test";
import { ClubClient, getRecord } from "../../src/client/index.ts";
import { getHandCards, playCards } from "../browser/blind-run-player.ts";
import { beginTurn, finishTurn } from "../browser/canasta-player.ts";
import { createClub, joinClub } from "../browser/club-steps.ts";
import { DESKTOP, expect, getButton, PHONE, SERVER, test } from "../browser/helpers.ts";
import { avoidDayBoundary, sumRecordPoints } from "../support/clubs.ts";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Fen", "Gus", "Hal"];
const MATCH_TIMEOUT = { timeout: 900_000 };

test.use({ actionTimeout: 60_000 });

async function playMatch(page: Page): Promise<void> {
  const [sheet, end] = [page.locator("[data-testid=round-result]"), page.locator("[data-testid^=end-screen]")];
  for (;;) {
    await page
      .locator('[data-testid=canasta-table][data-step="draw"]')
      .or(sheet)
      .or(end)
      .first()
      .waitFor(MATCH_TIMEOUT);
    if (await end.isVisible()) return;
    if (await sheet.isVisible())
      await page.getByRole("dialog").filter({ has: sheet }).locator(".button-primary").click();
    else if (await beginTurn(page)) await finishTurn(page);
  }
}

async function readStandings(page: Page): Promise<Record<string, number>> {
  const rows = await page.getByRole("table", { name: "Standings" }).locator("tbody tr").allInnerTexts();
  const cells = rows.map((row) => row.split("\t"));
  return Object.fromEntries(cells.map((row) => [row[1], Number(row[4].replaceAll(",", ""))]));
}

test("eight players complete a three-round rotating event from one link, with standings that match the records", async ({
  newPlayer,
}) => {
  const pages = [await newPlayer(DESKTOP)];
  const link = await createClub(pages[0], "Thursdays", NAMES[0]);
  for (const name of NAMES.slice(1)) {
    pages.push(await newPlayer(PHONE));
    await joinClub(pages.at(-1), link, name);
  }
  const { key } = await pages[0].evaluate(() => JSON.parse(localStorage["baize:player"]));
  const club = new ClubClient(SERVER, key, /\/c\/(\w+)/.exec(link)[1]);
  // Large hands and draws leave a stock of about ten turns.
  await club.update({ houseRules: { canasta: { handSize: 18, drawCount: 4 } } });

  await getButton(pages[0], "New event").click();
  await expect(pages[0].getByText("Who plays: 8")).toBeVisible();
  await getButton(pages[0], "Start the event").click();
  await Promise.all(
    pages.map(async (page) => {
      for (const round of [1, 2, 3]) {
        await page
          .getByTestId("club-call")
          .filter({ hasText: `Round ${round},` })
          .getByRole("button")
          .click(MATCH_TIMEOUT);
        await page.locator("[data-testid^=end-screen]").waitFor({ state: "detached" });
        await playMatch(page);
      }
      await page.getByRole("link", { name: "See the standings" }).click();
      await page.getByText(/^Finished First place:/).waitFor(MATCH_TIMEOUT);
    }),
  );

  const { tables, names } = await club.event("1");
  const records = await Promise.all(tables.map(({ code }) => getRecord(SERVER, code, 1)));
  expect(records.map(({ outcome }) => outcome.reason)).not.toContain("resigned");
  const pairs = records.flatMap(({ seats }) =>
    [0, 1].map((seat) => [seats[seat].name, seats[seat + 2].name].sort().join()),
  );
  expect(new Set(pairs).size).toBe(12);
  const sums = Object.fromEntries(Object.entries(sumRecordPoints(records)).map(([id, points]) => [names[id], points]));
  for (const page of pages) expect(await readStandings(page)).toEqual(sums);
  console.log(sums);
});

/** Plays the cards at the indexes `cards` in every hand until the run is lost. Returns the first hand dealt. */
async function playDaily(page: Page, name: string, cards: number[]): Promise<string[]> {
  await getButton(page, "Play today's deal").click();
  await page.getByLabel("Your name").fill(name);
  await getButton(page, "Continue").click();
  await getButton(page, "Play this blind").click();
  await expect(getHandCards(page)).toHaveCount(8);
  const first = await getHandCards(page).evaluateAll((held) => held.map((card) => card.getAttribute("aria-label")));
  const leaderboardLink = page.getByRole("link", { name: "See the leaderboard" });
  const nextButton = getButton(page, /^(Collect \$\d+|Next blind|Play this blind)$/);
  for (;;) {
    await leaderboardLink
      .or(nextButton)
      .or(getButton(page, "Sort by suit").and(page.locator(":not([aria-disabled])")))
      .first()
      .waitFor();
    if (await leaderboardLink.isVisible()) break;
    if (await nextButton.isVisible()) await nextButton.click();
    else await playCards(page, cards);
    await page.waitForTimeout(1500);
  }
  await leaderboardLink.click();
  return first;
}

test("two players get the same daily deal, and compare results through the share link", async ({ newPlayer }) => {
  await avoidDayBoundary(600_000);
  const [ada, bo] = [await newPlayer(PHONE), await newPlayer(DESKTOP)];
  await ada.goto("/");
  await ada.getByRole("link", { name: /The daily: Blind Run/ }).click();
  const adasHand = await playDaily(ada, "Ada", [0, 1, 2, 3, 4]);
  const line = ada.getByLabel(/A line to share/);
  await expect(line).toHaveValue(/blinds?( \+ \d+%)? \(rank 1\)/);
  const link = (await line.inputValue()).split(" ").at(-1);

  await bo.goto(link);
  expect(await playDaily(bo, "Bo", [7])).toEqual(adasHand);
  await bo.goto(link);
  const compared = bo.getByRole("table", { name: "Results compared" }).locator("tbody tr");
  await expect(compared).toHaveText([/^1Ada\d+ blind/, /^2Bo0 blinds \+ \d+%$/]);
  await expect(ada.getByRole("table", { name: "Leaderboard" })).toContainText("Bo", { timeout: 60_000 });
  console.log(await line.inputValue(), await compared.allInnerTexts());
});
