import { ClubClient, createPlayer } from "../../src/client/index.ts";
import { avoidDayBoundary, createTestClub, joinAsPlayer, playEvent } from "../support/clubs.ts";
import { createClub, joinClub, resignMatch } from "./club-steps.ts";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectTable,
  getButton,
  PHONE,
  SERVER,
  test,
} from "./helpers.ts";

test.use(PHONE);

async function checkScreen(page) {
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
}

test("an organiser on a phone creates a club, runs an event, replaces a player and corrects a result", async ({
  page,
}) => {
  const link = await createClub(page, "Thursdays", "Ada");
  const [, id] = /\/c\/(\w+)/.exec(link);
  const members = [];
  for (const name of ["Bo", "Cy", "<b>Di</b>", "Ed"]) {
    const player = await createPlayer(SERVER, name);
    members.push({ ...player, club: new ClubClient(SERVER, player.key, id) });
    await members.at(-1).club.join(link);
  }
  const waitForEnd = (client) => client.until(({ room }) => room.status === "finished").catch(() => undefined);
  const attending = [members[0], members[1], members[3]].map((member) => playEvent(SERVER, member, "1", waitForEnd));
  await expect(page.getByRole("heading", { name: "Here now: 4" })).toBeVisible();
  await checkScreen(page);

  await getButton(page, "New event").click();
  await page.getByRole("checkbox", { name: "Ed" }).uncheck();
  await expect(page.getByText("An event needs 4 to 64 players, and has 3.")).toBeVisible();
  await page.getByRole("checkbox", { name: "<b>Di</b>" }).check();
  await checkScreen(page);
  await getButton(page, "Start the event").dblclick();
  await getButton(page, "Replace a player").click();
  await page.getByLabel("Who leaves").selectOption({ label: "<b>Di</b>" });
  await page.getByLabel("Who takes their place").selectOption({ label: "Ed" });
  await getButton(page, "Save").click();
  await expect(page.getByText("Ada replaced <b>Di</b> with Ed.")).toBeVisible();

  await getButton(page, "Go to your table").click();
  await expectTable(page);
  await resignMatch(page);
  await expect(page.getByRole("dialog").getByText("Round 2, table 1")).toBeVisible();
  await page.getByRole("link", { name: "See the standings" }).click();
  await getButton(page, "Set the result: Round 1, table 1").click();
  await page.getByLabel(/^Score: .*Ada/).fill("lots");
  await getButton(page, "Save").click();
  await expect(page.getByText("Type a whole number")).toBeVisible();
  await page.getByLabel(/^Score: .*Ada/).fill(" 1,250");
  await getButton(page, "Save").click();
  await expect(page.getByRole("row", { name: /Ada/ })).toContainText("1,250");
  await checkScreen(page);
  await getButton(page, "End the event").click();
  await page.getByRole("dialog").getByRole("button", { name: "End the event" }).click();
  await expect(page.getByText(/First place: .*Ada/)).toBeVisible();
  await Promise.all(attending);
  expect((await members[0].club.events()).items).toHaveLength(1);

  await page.goto(link);
  await getButton(page, "Matches").click();
  await page.getByRole("link", { name: "Replay" }).click();
  await getButton(page, "Past matches").click();
  await getButton(page, "Standings").click();
  await getButton(page, "Ada").click();
  await expect(page.getByText("As partners: 0 won, 1 lost")).toBeVisible();
});

test("a new member joins by the invite link, takes a seat with one tap, and loses access once banned", async ({
  page,
}) => {
  const { id, url, members, organiser } = await createTestClub(SERVER, 1);
  await page.goto(`/c/${id}`);
  await expect(page.getByRole("heading", { name: /private or no longer exists/ })).toBeVisible();
  await joinClub(page, url, "Bo");
  const { code } = await organiser.openTable({ game: "canasta", options: { players: 2 } });
  const host = await joinAsPlayer(SERVER, code, members[0]);
  await getButton(page, "Sit down").click();
  await host.until(({ room }) => room.seats[1]?.name === "Bo");
  host.close();
  await page.getByRole("link", { name: "Thursdays" }).click();
  await expect(getButton(page, "Back to table")).toBeVisible();
  await organiser.ban((await organiser.get()).members[1].id);
  await expect(page.getByRole("heading", { name: "An organiser has banned you from this club." })).toBeVisible();
});

test("the share link of a daily result shows that result to a visitor who has not played", async ({
  page,
  newPlayer,
}) => {
  await avoidDayBoundary();
  await page.goto("/");
  await page.getByRole("link", { name: /The daily: Blind Run/ }).click();
  await getButton(page, "Play today's deal").click();
  await page.getByLabel("Your name").fill("Ada");
  await getButton(page, "Continue").click();
  await expectTable(page);
  await resignMatch(page);
  await page.getByRole("link", { name: "See the leaderboard" }).click();
  const line = page.getByLabel(/A line to share/);
  await expect(line).toHaveValue(/^Baize daily, Blind Run, .*: 0 blinds \(rank \d+\)\. http/);
  await expect(getButton(page, "Play today's deal")).toBeHidden();
  await checkScreen(page);
  const friend = await newPlayer(PHONE);
  await friend.goto((await line.inputValue()).split(" ").at(-1));
  await expect(friend.getByRole("table", { name: "Results compared" })).toContainText("Ada");
  await expect(getButton(friend, "Play today's deal")).toBeVisible();
});

test("an event's custom options persist across changes of format and game", async ({ page }) => {
  await createClub(page, "Thursdays", "Ada");
  await getButton(page, "New event").click();
  const dialog = page.getByRole("dialog", { name: "New event" });
  await getButton(page, "Change").click();
  await page.getByRole("radio", { name: "Two", exact: true }).click();
  await expect(page.getByLabel("Cards dealt to each player")).toHaveValue("15");
  await getButton(page, "Done").click();
  const selectOption = async (name) => {
    const response = page.waitForResponse("**/options");
    await dialog.getByRole("radio", { name }).click();
    await response;
  };
  await selectOption(/Knockout/);
  await expect(dialog).toContainText("for 2 players");
  await selectOption("Blind Run");
  await selectOption("Canasta");
  await expect(dialog).toContainText("for 2 players");
});
