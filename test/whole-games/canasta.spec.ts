// Plays every Canasta preset with its default rules, from the deal to the end screen.
import type { Page } from "@playwright/test";
import { PRESET_NAMES } from "../../src/engine/canasta/rules/index.ts";
import { createTestRoom, expect, joinAs, PHONE, SERVER, startMatch, test } from "../browser/helpers.ts";

/** The values of a score sheet, by row and side. */
type Sheet = { label: string; points: number[] }[];

/** Plays every hint through the table's buttons, inside the page for speed. Returns the score sheets shown. */
function playToEnd(page: Page): Promise<Sheet[]> {
  return page.evaluate(async () => {
    const findElement = (selector: string) => document.querySelector<HTMLElement>(selector);
    const usable = ":not([aria-disabled], :disabled)";
    const waitForTick = () => new Promise((resume) => setTimeout(resume, 20));
    const parsePoints = (cell: Element) =>
      Number(cell.querySelector("b")?.textContent.replace("−", "-").replaceAll(",", "") ?? 0);
    const readSheet = (body: Element) =>
      [...body.children].map((row) => ({
        label: row.firstChild.textContent,
        points: [...row.querySelectorAll("td")].map(parsePoints),
      }));
    const sheets = [];
    let asked = false;
    for (let lastTap = Date.now(); Date.now() - lastTap < 120_000; await waitForTick()) {
      const [sheet, end] = [findElement("[data-testid=round-result]"), findElement("[data-testid^=end-screen]")];
      if (end) {
        end.querySelector<HTMLElement>("tbody th button").click();
        while (!findElement("[data-kind=subtotal]")) await waitForTick();
        return [...sheets, readSheet(findElement("[data-kind=subtotal]").parentElement)];
      }
      if (sheet) {
        sheets.push(readSheet(sheet.querySelector("tbody")));
        sheet.closest("dialog").querySelector<HTMLElement>(".button-primary").click();
        continue;
      }
      const hint = [...document.querySelectorAll<HTMLElement>(`header button${usable}`)].find((each) =>
        /Hint/.test(each.outerHTML),
      );
      const hinted = findElement("[data-part=prompt-bar]")?.textContent.startsWith("Hint:");
      const move =
        findElement("dialog .button-primary") ?? (hinted && findElement(`[data-part=action].button-primary${usable}`));
      if (move) {
        move.click();
        [asked, lastTap] = [false, Date.now()];
      } else if (findElement('[data-testid=canasta-table][data-step="wait"]')) asked = false;
      else if (hint && !asked) {
        hint.click();
        asked = true;
      }
    }
    throw new Error(`No move for 120 s at the prompt: ${findElement("[data-part=prompt]")?.textContent}`);
  });
}

function expectSums(sheets: Sheet[], finalScores: number[]): void {
  const addPoints = (sums: number[], points: number[]) => sums.map((sum, side) => sum + points[side]);
  let totals = [0, 0];
  for (const sheet of sheets) {
    const findRowIndex = (name: string) => sheet.findIndex(({ label }) => label === name);
    const score = sheet
      .slice(0, findRowIndex("This round"))
      .map(({ points }) => points)
      .reduce(addPoints, [0, 0]);
    totals = addPoints(totals, score);
    expect(sheet[findRowIndex("This round")].points).toEqual(score);
    expect(sheet[findRowIndex("Total")].points).toEqual(totals);
  }
  expect(totals).toEqual(finalScores.slice(0, 2));
}

for (const preset of PRESET_NAMES) {
  for (const [lineup, names] of Object.entries({
    "four people": ["Ada", "Bo", "Cy", "Di"],
    "one person and three bots": ["Ada"],
  })) {
    test(`${lineup} finish a game of ${preset}, and its sheets add up to the record's scores`, async ({
      newPlayer,
      request,
    }) => {
      const code = await createTestRoom("canasta", { preset, takeBack: true });
      const pages = [];
      for (const name of names) {
        const page = await newPlayer(PHONE);
        await joinAs(page, code, name);
        pages.push(page);
      }
      await startMatch(pages[0]);
      const seen = await Promise.all(pages.map(playToEnd));
      const record = await (await request.get(`${SERVER}/api/v1/rooms/${code}/matches/1`)).json();
      for (const sheets of seen) expectSums(sheets, record.outcome.scores);
      for (const page of pages) {
        await page.keyboard.press("Escape");
        await expect(page.getByRole("link", { name: /replay/i })).toBeInViewport();
      }
      console.log(`${preset}, ${lineup}: ${seen[0].length} rounds, ${record.outcome.scores.slice(0, 2).join(" to ")}`);
    });
  }
}
