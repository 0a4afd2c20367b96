import type { Page } from "@playwright/test";
import { getRecord, joinRoom } from "../../../src/client/index.ts";
import { games } from "../../../src/engine/registry.ts";
import { verifyRecord } from "../../../src/records/verify.ts";
import {
  createTestRoom,
  expect,
  expectTable,
  getButton,
  joinAs,
  openFromMenu,
  PHONE,
  SERVER,
  startMatch,
  test,
} from "../helpers.ts";

const LONG_TIMEOUT = { timeout: 150_000 };

test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

/** Plays the page's seat through a second connection, so that the test depends on few of the game's controls. */
async function playWithHints(page: Page, code: string): Promise<void> {
  const token = await page.evaluate(() => JSON.parse(localStorage["baize:rooms"])[0][1].token);
  const client = await joinRoom({ server: SERVER, code, token, returning: true });
  try {
    for (;;) {
      const { room } = await client.until(({ room, you }) => room.outcome !== null || room.toAct.includes(you.seat));
      if (room.outcome) return;
      const { hint, you } = await client.command({ type: "hint" });
      // `ready` starts the rival's clock, so it must come from the page's own button.
      if (hint.type === "ready") await getButton(page, /^Ready/).tap({ timeout: LONG_TIMEOUT.timeout });
      else await client.act(hint);
      await client.until((later) => later.you.step > you.step);
    }
  } finally {
    client.close();
  }
}

test("a match with an idle player, a leaver and a replacement finishes, and the record lists each", async ({
  page: ada,
  newPlayer,
}) => {
  const code = await createTestRoom("canasta", { rounds: 2 });
  const [bo, cy, dee, eve] = [await newPlayer(), await newPlayer(), await newPlayer(), await newPlayer()];
  for (const [name, page] of Object.entries({ Ada: ada, Bo: bo, Cy: cy, Dee: dee })) await joinAs(page, code, name);
  await getButton(ada, /Seat 2: Bo/).tap();
  await ada.getByRole("dialog").getByRole("button", { name: /Cy/ }).tap();
  await expect(dee.getByRole("list", { name: "Teams" })).toHaveText(/Ada and Bo.*Cy and Dee/);
  await startMatch(ada);
  const playing = [playWithHints(ada, code), playWithHints(bo, code)];
  await expectTable(dee);
  await openFromMenu(dee, "Leave the room");
  await getButton(dee, "Leave the room").tap();

  await eve.goto(`/r/${code}`);
  await eve.getByLabel("Your name").fill("Eve");
  await getButton(eve, "Ask for a seat").tap();
  await getButton(ada, "Give a seat").tap();
  await getButton(ada, /Seat 4: Bot/).tap();
  await expect(eve.getByText("The host has given you a seat.")).toBeVisible();
  playing.push(playWithHints(eve, code));

  await expect(bo.locator("[data-part=strip]")).toContainText("Still waiting for Cy.", LONG_TIMEOUT);
  await getButton(bo, "Nudge").tap();
  await expect(cy.locator("[data-part=strip][data-loud]")).toContainText("The table is waiting for you!");
  await expect(cy.locator("[data-part=strip][data-loud]")).toContainText("A bot is playing for you.", LONG_TIMEOUT);
  await Promise.all(playing);

  const record = await getRecord(SERVER, code, 1);
  expect(verifyRecord(games.canasta, record).result).toBe("verified");
  expect(record.seats).toMatchObject([
    { name: "Ada", movesPlayedFor: 0, left: false },
    { name: "Cy", movesPlayedFor: record.actions.filter(({ seat }) => seat === 1).length, left: false },
    { name: "Bo", movesPlayedFor: 0, left: false },
    { name: "Dee", left: true },
  ]);
  expect(record.notes).toMatchObject([
    { type: "left", name: "Dee", seat: 3 },
    { type: "seated", name: "Eve", seat: 3, by: "Ada" },
  ]);
  // The first round's score sheet is still open, unless Cy's pacer skipped it.
  await cy.addLocatorHandler(getButton(cy, "Next round"), (next) => next.tap());
  await expect(cy.getByText("The deal checks out.")).toBeVisible(LONG_TIMEOUT);
  await cy.getByRole("link", { name: "Replay" }).tap();
  await getButton(cy, "Result").tap();
  await expect(cy.getByRole("dialog").getByRole("list").last()).toHaveText(
    /Cy.*made by a clock or a stand-in.*Dee.*left the match.*Eve \d+ moves/,
  );
});

test("a duel created on the page ends by timeout against an idle rival", async ({ page: ada, newPlayer }) => {
  await ada.goto("/");
  await getButton(ada, "Duel a friend").tap();
  await ada.getByLabel("Your name").fill("Ada");
  await getButton(ada, "Take a seat").tap();
  const code = ada.url().slice(-6);
  await getButton(ada, "Change").tap();
  await ada.getByLabel("Allow hints").check();
  await getButton(ada, "Done").tap();
  const bo = await newPlayer();
  await joinAs(bo, code, "Bo");
  await startMatch(ada);
  await playWithHints(ada, code);
  expect((await getRecord(SERVER, code, 1)).outcome.winners).toEqual([0]);
  await ada.reload();
  await expect(ada.locator("[data-testid=end-screen-won]")).toBeVisible();
  await expect(bo.locator("[data-testid=end-screen]")).toBeVisible();
});

test("an acting host cannot remove the absent host, who regains the role on returning", async ({
  page: ada,
  newPlayer,
}) => {
  const code = await createTestRoom("canasta");
  const bo = await newPlayer();
  await joinAs(ada, code, "Ada");
  await joinAs(bo, code, "Bo");
  await ada.goto("/");
  await expect(getButton(bo, /Seat 2: Bo You · Acting host/)).toBeVisible(LONG_TIMEOUT);
  await expect(bo.getByText("You act as host while Ada is away.")).toBeVisible();
  await getButton(bo, /Seat 1: Ada Host · Offline/).tap();
  await expect(bo.getByText("Swap places with")).toBeVisible();
  await expect(getButton(bo, /^Remove/)).toHaveCount(0);
  await ada.goto(`/r/${code}`);
  await expect(bo.getByText("The host is back.")).toBeVisible();
  await expect(getButton(ada, /^Start with/)).toBeVisible();
});
