import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Table } from "../support/table.ts";
import {
  createTestRoom,
  expect,
  expectTable,
  getButton,
  openClientSeat,
  PHONE,
  SERVER,
  startMatch,
  test,
} from "./helpers.ts";

/** Plays a two-player match that Bo resigns after the first turn. `page` has the seat of Ada, the winner. */
async function createFinishedMatch(page: Page, newClient) {
  const code = await createTestRoom("canasta", { players: 2 });
  const bo = await newClient(code, "Bo");
  const ada = await newClient(code, "Ada");
  await openClientSeat(page, ada);
  await page.getByText("The shuffle is sealed").click();
  await expect(page.getByText("has stirred in randomness")).toBeVisible();
  await expect(page.getByText(bo.snapshot.room.commitment)).toBeVisible();
  const { room } = await bo.command({ type: "start" });
  await ada.until(({ view }) => view !== null);
  const first = room.toAct.includes(0) ? bo : ada;
  const { view } = await first.act({ type: "draw" });
  await first.act({ type: "discard", card: view.hand[0] });
  await bo.command({ type: "resign" });
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  return { code, bo };
}

test("the end screen checks the deal, offers the record, and stays until its reader joins the rematch", async ({
  page,
  newClient,
}) => {
  const { code, bo } = await createFinishedMatch(page, newClient);
  await expect(page.getByText(/all 3 moves lead to this result.*its own randomness/)).toBeVisible();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Download" }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({ code, outcome: { winners: [1] } });

  await bo.command({ type: "rematch" });
  await getButton(page, "Join the rematch").click();
  await expect(page.getByRole("link", { name: "Match 1" })).toBeVisible();
  await bo.command({ type: "leave" });
  await startMatch(page);
});

test("a record that contradicts the stored evidence fails verification, and one with unknown rules is reported separately", async ({
  page,
  newClient,
}) => {
  const { code } = await createFinishedMatch(page, newClient);
  const record = await (await page.request.get(`${SERVER}/api/v1/rooms/${code}/matches/1`)).json();
  const mockRecord = (change: object) =>
    page.route("**/matches/1", (route) => route.fulfill({ json: { ...record, ...change } }));

  await mockRecord({ stirs: [] });
  await page.reload();
  await expect(page.getByText("The randomness that this browser added is missing.")).toBeVisible();

  await mockRecord({ rulesVersions: [99] });
  await page.getByRole("link", { name: "Replay" }).click();
  await expect(page.getByText("Played under other rules.")).toBeVisible();
  await expect(page.getByText("Only the final position can be shown.")).toBeVisible();
  await expectTable(page);
  await expect(page.getByRole("slider")).toHaveCount(0);
});

test("a replay's link lets a visitor step, scrub, change seats and open the hands", async ({
  page,
  newClient,
  newPlayer,
}) => {
  const { code } = await createFinishedMatch(page, newClient);
  const visitor = await newPlayer();
  await visitor.goto(`/r/${code}/replay/1`);
  const slider = visitor.getByRole("slider");
  const getCardFaces = () =>
    visitor.locator("[data-testid=table] [data-face]").evaluateAll((cards) => cards.map((card) => card.dataset.face));
  await getButton(visitor, "Next move").click();
  await expect(slider).toHaveAttribute("aria-valuetext", "Move 1 of 3");
  await slider.fill("0");
  const asBo = await getCardFaces();

  await getButton(visitor, "Point of view").click();
  await visitor.getByRole("radio", { name: "Ada" }).check();
  await expect.poll(getCardFaces).not.toEqual(asBo);
  await visitor.getByLabel("Show all hands").check();
  await expect.poll(async () => (await getCardFaces()).length).toBeGreaterThanOrEqual(30);
  await getButton(visitor, "Close").click();
  await getButton(visitor, "Play").click();
  await expect(slider).toHaveValue("3");
  await getButton(visitor, "Result").click();
  await expect(visitor.getByRole("dialog", { name: "Ada wins" })).toContainText("This browser was not in the lobby");
});

test("a record file is checked and replayed, keeps its position after a reload, and an invalid one shows an error", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", { players: 2 });
  const [ada, bo] = [await newClient(code, "Ada"), await newClient(code, "Bo")];
  const { room } = await ada.command({ type: "start" });
  await bo.until(({ view }) => view !== null);
  await (room.toAct.includes(0) ? ada : bo).act({ type: "draw" });
  await bo.command({ type: "resign" });
  const recordPath = `/api/v1/rooms/${code}/matches/1`;
  const record = await (await page.request.get(recordPath)).json();
  const openFile = async (text: string) => {
    await page.goto("/replay");
    await page
      .getByLabel("Choose a file")
      .setInputFiles({ name: "match.json", mimeType: "", buffer: Buffer.from(text) });
  };

  await openFile(JSON.stringify(record).slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("match.json: This is not whole JSON");
  await openFile(JSON.stringify({ ...record, seed: 7 }));
  await expect(page.getByRole("alert")).toContainText("“seed” is missing or wrong");
  await openFile(JSON.stringify({ ...record, outcome: { ...record.outcome, winners: [1] } }));
  await expect(page.getByRole("dialog", { name: "Ada wins" })).toContainText("This record does not check out.");
  await openFile(JSON.stringify({ ...record, options: "none", finalView: null }));
  await expect(page.getByRole("dialog", { name: "Result" })).toContainText("This record does not check out.");

  await openFile(`\ufeff${JSON.stringify(record, null, 2).replaceAll("\n", "\r\n")}`);
  await expect(page.getByRole("dialog")).toContainText(
    /Bo resigned.*checks out.*Names, times and hints are not covered/,
  );
  await page.goBack();
  await page.getByRole("slider").fill("2");
  await expect(page).toHaveURL(/move=2/);
  await page.reload();
  await expect(page.getByRole("slider")).toHaveValue("2");
  await getButton(page, "What happened").click();
  await expect(page.getByRole("dialog", { name: "What happened" })).toContainText(/Bo resigned.*(Ada|Bo) drew/);
  await expect(page.getByRole("dialog", { name: "What happened" })).not.toContainText("You");

  await page.goto(`/replay?record=${recordPath}&move=1`);
  await expect(page.getByText(/^Played by (Ada|Bo)$/)).toBeVisible();
});

test("a valid record is verified for a player who added entropy and was then removed", async ({ page, newClient }) => {
  const code = await createTestRoom("canasta", { players: 2 });
  const bo = await newClient(code, "Bo");
  await openClientSeat(page, await newClient(code, "Ada"));
  await expect(page.getByText("has stirred in randomness")).toBeAttached();
  await bo.command({ type: "removeSeat", seat: 1 });
  await expect(page.getByText("You were removed")).toBeVisible();
  for (const command of [{ type: "addBot", seat: 1 }, { type: "start" }, { type: "resign" }]) await bo.command(command);
  await page.goto(`/r/${code}/replay/1`);
  await getButton(page, "Result").click();
  await expect(page.getByText("The deal checks out.")).toBeVisible();
});

test("the replay of a duel skips the bot's hidden moves", async ({ page, newClient }) => {
  const code = await createTestRoom("blind-run", { players: 2 });
  const ada = await newClient(code, "Ada");
  await ada.command({ type: "addBot", seat: 1 });
  await ada.command({ type: "start" });
  await ada.until(({ room }) => !room.toAct.includes(1));
  await ada.command({ type: "resign" });
  await page.goto(`/r/${code}/replay/1`);
  const slider = page.getByRole("slider");
  const moves = Number(await slider.getAttribute("max"));
  await getButton(page, "Next move").press("Enter");
  let steps = 1;
  for (; Number(await slider.inputValue()) < moves; steps++) await page.keyboard.press("Enter");
  expect(steps).toBeLessThan(moves / 2);
  await expect(page.getByTestId("playback-controls")).toContainText("Ada resigned.");
});

test("a replay's score sheet does not block the playback controls", async ({ page }) => {
  const record = new Table("canasta", { players: 2, rounds: 2 }).playOut();
  const scored = record.events.findIndex((events) => events.some(({ type }) => type === "roundScored"));
  await page.route("**/matches/1", (route) => route.fulfill({ json: record }));
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`/r/${record.code}/replay/1?move=${scored - 1}`);
  await getButton(page, "Next move").click();
  await expect(page.getByRole("dialog", { name: /Round 1/ })).toBeVisible();
  await getButton(page, "Next move").click();
  await expect(page.getByRole("slider")).toHaveValue(String(scored + 1));
});

test("Play again never repeats a typed seed", async ({ page, newClient }) => {
  const code = await createTestRoom("blind-run", { players: 1, seed: "again" });
  const ada = await newClient(code, "Ada");
  await ada.command({ type: "start" });
  await ada.command({ type: "resign" });
  await openClientSeat(page, ada);
  await getButton(page, "Play again").click();
  await ada.until(({ room }) => room.match === 2 && room.status === "playing");
  await ada.command({ type: "resign" });
  expect(await (await page.request.get(`/api/v1/rooms/${code}/matches/2`)).json()).toMatchObject({ seeded: false });
});
