import type { Page } from "@playwright/test";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import {
  createTestRoom,
  expect,
  expectTable,
  getButton,
  joinAs,
  openClientSeat,
  openFromMenu,
  PHONE,
  SERVER,
  startMatch,
  test,
} from "./helpers.ts";

test.use(PHONE);

const getTeams = (page: Page) => page.getByRole("list", { name: "Teams" }).getByRole("listitem");

test("the host names the room and picks partners, is prompted about an offline player, and changes partners in one tap", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta");
  await joinAs(page, code, "Ada");
  const readRetentionDays = async () =>
    (Date.parse((await page.getByText(/Kept until/).innerText()).replace(/.*until|,| at /g, " ")) - Date.now()) /
    86_400_000;
  expect(await readRetentionDays()).toBeCloseTo(1, 1);
  await getButton(page, "Name this room").tap();
  await page.getByLabel("The room's name").fill(" <b>Thursday</b> ");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<b>Thursday</b>");
  expect(await readRetentionDays()).toBeCloseTo(30, 0);

  const [bo, cy] = [await newClient(code, "Bo"), await newClient(code, "Cy")];
  await getButton(page, /Seat 1: Ada/).tap();
  await getButton(page, "Stand up and watch").tap();
  await expect(page.getByText("Watching: Ada")).toBeVisible();
  await getButton(page, /Seat 1: Free seat/).tap();
  await getButton(page, "Sit here").tap();
  await expect(getButton(page, /Seat 1: Ada You · Host/)).toBeVisible();
  await newClient(code, "Dee");
  await getButton(page, /Seat 2: Bo/).focus();
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: /Cy/ }).press("Enter");
  await expect(getTeams(page)).toHaveText(["Team 1 Ada and Bo", "Team 2 Cy and Dee"]);

  cy.close();
  await expect(getButton(page, /Seat 2: Cy Offline/)).toBeVisible();
  await getButton(page, "Start the game").tap();
  await page
    .getByRole("dialog", { name: "Offline: Cy" })
    .getByRole("button", { name: /let a bot play/ })
    .tap();
  await bo.until(({ room }) => room.seats[1]?.standIn === true);
  await bo.command({ type: "resign" });
  for (const label of ["Play again", "Change partners", "Replay"])
    await expect(page.getByText(label)).toBeInViewport({ ratio: 1 });
  await getButton(page, "Change partners").tap();
  await expect(getTeams(page)).toHaveText(["Team 1 Ada and Dee", "Team 2 Bo and Cy"]);

  const { rev } = await bo.until(({ room }) => room.seats[2]?.name === "Dee");
  await getButton(page, "Shuffle seats").tap();
  await bo.until((snapshot) => snapshot.rev > rev);
});

test("a watcher requests and receives a bot's seat, and a settings change and a removal are announced", async ({
  page,
  newPlayer,
  newClient,
}) => {
  const code = await createTestRoom("canasta");
  await joinAs(page, code, "Ada");
  const bo = await newClient(code, "Bo");
  await startMatch(page);
  const eve = await newPlayer(PHONE);
  await eve.goto(`/r/${code}`);
  await expect(eve.getByText("The game is under way.")).toBeVisible();
  await eve.getByLabel("Your name").fill("Eve");
  await getButton(eve, "Ask for a seat").tap();
  await expect(eve.locator("[data-part=strip]")).toContainText("You have asked the host for a seat.");
  await getButton(page, "Give a seat").tap();
  await getButton(page, /Seat 3: Bot/).tap();
  await expect(eve.getByText("The host has given you a seat.")).toBeVisible();
  await expect(eve.locator("[data-part=hand-card]")).not.toHaveCount(0);

  await openFromMenu(page, "Clock and hints");
  await page.getByLabel("Turn clock").selectOption({ label: "7 days" });
  await expect(eve.locator("[data-toast]")).toContainText("Ada has changed the settings: 7 days for each turn");
  await expect(eve.getByRole("banner").getByRole("timer")).toHaveText(/[67] days/);
  await getButton(page, "Close").tap();
  await openFromMenu(page, "People");
  await getButton(page, "Remove Bo").tap();
  await getButton(page, "Remove").tap();
  await expect(eve.locator("[data-toast]")).toContainText("Ada has removed Bo. A bot takes over.");
  expect(bo.status).toBe("closed");

  await eve.reload();
  await openFromMenu(eve, "What happened");
  await expect(eve.getByRole("dialog")).toContainText(/Ada has removed Bo.*7 days.*Eve takes over seat 3/);
});

test("a rival in a duel can't be removed, and keeps their name after leaving", async ({ page, newClient }) => {
  const code = await createTestRoom("blind-run", { players: 2 });
  await joinAs(page, code, "Ada");
  const bo = await newClient(code, "Bo");
  await startMatch(page);
  await openFromMenu(page, "People");
  await expect(page.getByRole("dialog").getByText("Bo", { exact: true })).toBeVisible();
  await expect(getButton(page, /^Remove/)).toHaveCount(0);
  await getButton(page, "Close").tap();
  await bo.command({ type: "leave" }).catch(() => undefined);
  await expect(page.locator("[data-testid=end-screen-won]")).toContainText("Bo");
  await expect(page.getByText("Free seat")).toHaveCount(0);
});

test("an arranged room shows its bot clients and reserved seats, and hides the controls that it would refuse", async ({
  page,
}) => {
  const [ada, guest, program] = ["a", "b", "c"].map((character) => character.repeat(22));
  const { code } = await createRoom(SERVER, {
    game: "canasta",
    name: "Table 2",
    hostToken: ada,
    seats: [
      { token: ada, name: "Ada" },
      { token: guest, name: "Bo" },
      { token: program, name: "Deep" },
      { bot: "easy" },
    ],
    startWhenFull: true,
    settings: { fixed: true },
  });
  const deep = await joinRoom({ server: SERVER, code, token: program, bot: true });
  await openClientSeat(page, { token: ada, snapshot: { room: { code } } });
  await expect(getButton(page, /Seat 2: Bo Expected/)).toBeDisabled();
  await expect(getButton(page, /Seat 3: Deep Program/)).toBeVisible();
  await expect(page.getByText("The rules and seats were fixed")).toBeVisible();
  await expect(getButton(page, /^(Change|Shuffle seats|Name this room)$/)).toHaveCount(0);
  const bo = await joinRoom({ server: SERVER, code, token: guest });
  await expectTable(page);
  for (const client of [deep, bo]) client.close();
});

test("a nudge is offered after a minute, warns the slow player, and one tap dismisses a stand-in", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", { players: 2 });
  const bo = await newClient(code, "Bo");
  // The suite in ./timeouts waits for the real timeouts. This test edits the snapshots in transit.
  let editRoom = (_room) => {};
  const sent: string[] = [];
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => sent.push(String(text)) && server.send(text));
    server.onMessage((text) => {
      const frame = text === "pong" ? undefined : JSON.parse(String(text));
      if (frame?.room) editRoom(frame.room);
      socket.send(frame ? JSON.stringify(frame) : text);
    });
  });
  const pushEditedSnapshot = (change: typeof editRoom) => {
    editRoom = change;
    return bo.command({ type: "chat", text: "Well?", phrase: "thinking" });
  };
  await joinAs(page, code, "Ada");
  await bo.command({ type: "start" });
  await expectTable(page);
  const strip = page.locator("[data-part=strip]");
  await pushEditedSnapshot((room) => Object.assign(room, { toAct: [0], waits: [{ seat: 0, waitedMs: 59_000 }] }));
  await expect(page.getByText("Let me think…").first()).toBeAttached();
  await getButton(page, "Nudge").tap();
  await expect(page.locator("[data-toast=problem]")).toContainText(/You can nudge them in \d+ s|not waiting for them/);

  await pushEditedSnapshot((room) =>
    Object.assign(room, { waits: [{ seat: 1, waitedMs: 70_000, nudged: true, movesOnInMs: 50_000 }] }),
  );
  await expect(strip).toHaveText(/The table is waiting for you! Make a move, or a bot plays for you.*0:[1-5]\d/);
  await expect(page).toHaveTitle(/The table is waiting for you/);
  await pushEditedSnapshot((room) => Object.assign(room.seats[1], { standIn: true }));
  await expect(strip).toContainText("A bot is playing for you.");
  editRoom = () => {};
  await getButton(page, "I'm back").tap();
  await expect(strip).toHaveCount(0);
  expect(sent.join()).toContain('"type":"resume"');
});

for (const [name, options, expected] of [
  ["a run, which may be won already", { players: 1 }, /^The game ends here.* the game will wait/],
  ["a duel against a bot with no clocks", { players: 2 }, /as a loss.* the game will wait/],
  ["a duel with clocks", { players: 2, clocks: true }, /as a loss.* you may lose if you stay away/],
] as const) {
  test(`the leave dialog states the effects of leaving and of disconnecting, in ${name}`, async ({ page }) => {
    await joinAs(page, await createTestRoom("blind-run", options), "Ada");
    await startMatch(page);
    await openFromMenu(page, "Leave the room");
    await expect(page.locator("[data-part=dialog-body]")).toHaveText(expected);
  });
}
