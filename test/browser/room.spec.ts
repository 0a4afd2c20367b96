import {
  createTestRoom,
  expect,
  expectTable,
  getButton,
  interceptSockets,
  joinAs,
  openClientSeat,
  openFromMenu,
  PHONE,
  startMatch,
  test,
} from "./helpers.ts";

test.use(PHONE);

const MARKUP = "<img src=x onerror=f()>";

test("names and chat are escaped, unread lines are counted, and a participant can be muted", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta");
  await joinAs(page, code, "Ada");
  const other = await newClient(code, MARKUP);
  await other.command({ type: "chat", text: "<b>hello</b> &amp; $& {x}" });
  await expect(getButton(page, /Seat 2/)).toContainText(MARKUP);
  await getButton(page, "Chat, 1 unread").tap();
  await page.getByLabel("Message", { exact: true }).fill("Ahoj 你好");
  await getButton(page, "Send").tap();
  await other.until(({ chat }) => chat.at(-1)?.text === "Ahoj 你好");

  await page.reload();
  await getButton(page, "Chat").tap();
  const lines = page.getByRole("dialog").getByRole("listitem");
  await expect(lines).toHaveText([`${MARKUP} <b>hello</b> &amp; $& {x}`, "Ada Ahoj 你好"]);
  await expect(page.locator("img")).toHaveCount(0);
  await getButton(page, "Close").tap();
  await getButton(page, "People").tap();
  await getButton(page, "Mute").tap();
  await getButton(page, "Close").tap();
  await getButton(page, "Chat").tap();
  await expect(lines).toHaveText(["Ada Ahoj 你好"]);
});

test("everyone sees the host's house rules, and the host can remove a guest and lock the room", async ({
  page,
  newPlayer,
}) => {
  const code = await createTestRoom("canasta");
  const guest = await newPlayer();
  await joinAs(page, code, "Ada");
  await joinAs(guest, code, "Bo");
  await getButton(guest, /Seat 3/).click();
  await getButton(guest, "Sit here").click();
  await expect(getButton(page, /Seat 3: Bo.*Team 1/)).toBeVisible();

  await getButton(page, "Change").tap();
  await page.getByLabel("Turn clock").selectOption({ label: "2 minutes" });
  await page.getByLabel("Allow hints").tap();
  await getButton(page, "Done").tap();
  await expect(guest.getByText("2 minutes for each turn")).toBeVisible();
  await expect(guest.getByText("No hints")).toBeVisible();

  await page.getByLabel("Lock the room").tap();
  await getButton(page, /Seat 3/).tap();
  await getButton(page, "Remove Bo").tap();
  await getButton(page, "Remove").tap();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("You were removed from this room.");
  await guest.reload();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("You were removed from this room.");
  await guest.evaluate(() => localStorage.clear());
  await guest.context().clearCookies();
  await guest.reload();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("The host has locked this room.");
});

test("the table shows the turn, its clock and who is offline, and offers a stand-in only with no clock pending", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", { players: 2 }, { turnSeconds: 300 });
  await joinAs(page, code, "Ada");
  const other = await newClient(code, "Bo");
  await startMatch(page);
  await expect(page.getByRole("banner").getByRole("timer")).toHaveText(/[45]:\d\d/);
  other.close();
  await getButton(page, "Offline: Bo").tap();
  await expect(page.getByText("A bot can stand in once their time for a turn has run out.")).toBeVisible();
  await expect(getButton(page, "Let a bot stand in")).toBeHidden();
  await getButton(page, "Close").tap();
  await openFromMenu(page, "Clock and hints");
  await page.getByLabel("Turn clock").selectOption({ index: 0 });
  await expect(page.getByText("The time for a turn can't be cut while others may be away.")).toBeVisible();

  const unclockedCode = await createTestRoom("canasta", { players: 2 });
  await joinAs(page, unclockedCode, "Ada");
  const absentClient = await newClient(unclockedCode, "Bo");
  await startMatch(page);
  absentClient.close();
  await getButton(page, "Offline: Bo").tap();
  await getButton(page, "Let a bot stand in").tap();
  await expect(page.getByText("A bot is standing in", { exact: true })).toBeVisible();
  await expect(page).toHaveTitle(/Your turn/);
});

test("a disconnection is shown, typed chat is resent, and reconnecting to a new release prompts a reload", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", { players: 2 });
  const network = await interceptSockets(page);
  await joinAs(page, code, "Ada");
  const other = await newClient(code, "Bo");
  await startMatch(page);
  const table = await page.locator("[data-testid=table] > *").first().elementHandle();
  const checked = page.waitForResponse("**/release.json");

  await network.cut();
  await getButton(page, "Chat").tap();
  await page.getByLabel("Message", { exact: true }).fill("In a tunnel");
  await getButton(page, "Send").tap();
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText("In a tunnel Not sent yet");
  await getButton(page, "Close").tap();
  await openFromMenu(page, "Resign");
  await getButton(page, "Resign").tap();
  await expect(page.getByText("The connection is down, so that was not done.")).toBeVisible();
  await network.restore();
  const { chat, room } = await other.until((snapshot) => snapshot.chat.length > 0);
  expect(room.status).toBe("playing");
  expect(chat.map(({ text }) => text)).toEqual(["In a tunnel"]);
  expect(await table?.evaluate((node) => node.isConnected)).toBe(true);
  await (await checked).finished();
  await expect(getButton(page, "Reload")).toBeHidden();

  await page.route("**/release.json", (route) => route.fulfill({ json: { entry: "assets/index-next.js" } }));
  await network.cut();
  await network.restore();
  await expect(page.getByRole("alert")).toContainText("A new version is ready");
  await getButton(page, "Reload").tap();
  await expectTable(page);
});

test("a failed chunk and a protocol mismatch each prompt a reload", async ({ page }) => {
  await page.goto("/");
  await expect(getButton(page, "简体中文")).toBeVisible();
  await page.route("**/assets/*.js", (route) => route.abort());
  await getButton(page, "简体中文").tap();
  await expect(page.getByRole("alert").filter({ hasText: "Part of the page did not load" })).toBeVisible();

  await page.unrouteAll();
  await page.routeWebSocket(/socket$/, (socket) => socket.close({ code: 4426 }));
  await page.goto(`/r/${await createTestRoom("canasta")}#seat=${"a".repeat(32)}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("新版本已就绪");
  await expect(getButton(page, "刷新")).toBeVisible();
});

test("a player who leaves is replaced by a bot, and the room is removed from their home page", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", { players: 2 });
  await joinAs(page, code, "Ada");
  const other = await newClient(code, "Bo");
  await startMatch(page);
  await openFromMenu(page, "Leave the room");
  await getButton(page, "Leave the room").tap();
  await other.until(({ room }) => room.seats[0]?.kind === "bot");
  await expect(page.getByText("Pull up a chair.")).toBeVisible();
  await expect(page.getByText(code)).toHaveCount(0);
});

/** Runs in the page: writes the pitch of each note that starts into `data-notes`. */
function recordSoundPitches() {
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    const samples = this.buffer?.getChannelData(0) ?? new Float32Array();
    const zeroCrossings = [...samples.keys()].filter((at) => (samples[at] ?? 0) > 0 && (samples[at - 1] ?? 1) < 0);
    const seconds = ((zeroCrossings.at(-1) ?? 0) - (zeroCrossings[0] ?? 0)) / (this.buffer?.sampleRate ?? 0);
    document.body.dataset.notes += ` ${Math.round(((zeroCrossings.length - 1) / seconds) * this.playbackRate.value)}`;
    start.apply(this, args);
  };
}

test("four-colour cards and the turn sound are off by default, and can be enabled", async ({ page, newClient }) => {
  const code = await createTestRoom("canasta", { players: 2 });
  await joinAs(page, code, "Ada");
  await page.evaluate(recordSoundPitches);
  const countSuitColours = async () =>
    new Set(
      await page
        .locator("[data-testid=card-samples] svg")
        .evaluateAll((faces) => faces.map((face) => getComputedStyle(face).color)),
    ).size;
  await getButton(page, "Preferences").tap();
  await expect.poll(countSuitColours).toBe(2);
  await page.getByLabel("Four-colour cards").tap();
  await expect.poll(countSuitColours).toBe(4);
  await (await newClient(code, "Eve", true)).command({ type: "chat", text: "Quietly now" });
  await expect(page.getByText("Eve: Quietly now")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-notes");

  await page.getByLabel("Sound").tap();
  await getButton(page, "Close").tap();
  await page.evaluate(() => document.body.removeAttribute("data-notes"));
  await startMatch(page);
  await expect(page.locator("body")).toHaveAttribute("data-notes", /659 880/);
  await expect(page.locator("[data-part=notices]")).toContainText("Your turn");

  await page.addInitScript(recordSoundPitches);
  await page.reload();
  await expect(page.locator("body")).toHaveAttribute("data-notes", /659 880/);
});

test("a chat draft survives the deal and a reload, and Back closes a dialog before it leaves the room", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta", { players: 2 });
  const host = await newClient(code, "Bo");
  await page.goto("/");
  await joinAs(page, code, "Ada");
  const message = page.getByLabel("Message", { exact: true });
  await getButton(page, "Chat").tap();
  await message.fill("Half a thou");
  await host.command({ type: "start" });
  await expectTable(page);
  await expect(message).toBeFocused();
  await page.reload();
  await getButton(page, "Chat").tap();
  await expect(message).toHaveValue("Half a thou");

  await page.goBack();
  await expect(message).toBeHidden();
  await openFromMenu(page, "Rules");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectTable(page);
  await getButton(page, "Menu").tap();
  await getButton(page, "Close").tap();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("/");
});

test("an invalid option blocks Done, and is reported when the dialog is dismissed", async ({ page }) => {
  await joinAs(page, await createTestRoom("canasta"), "Ada");
  await getButton(page, "Change").tap();
  const field = page.getByRole("dialog").locator('input[inputmode="numeric"]').first();
  await field.evaluate((input) => input.closest("details")?.setAttribute("open", ""));
  await field.fill("abc");
  await getButton(page, "Done").tap();
  await expect(field).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(page.getByText("was not changed, as that value can't be used")).toBeVisible();
});

test('a move made on timeout is not attributed to "you", live or after a reload', async ({ page, newClient }) => {
  const code = await createTestRoom("canasta", { players: 2 }, { turnSeconds: 5 });
  await joinAs(page, code, "Ada");
  const bo = await newClient(code, "Bo");
  const played = bo.until(
    ({ playedFor, events }) => playedFor?.seat === 0 && events.some(({ type }) => type === "discarded"),
  );
  await startMatch(page);
  await played;
  for (const _ of ["live", "reloaded"]) {
    await openFromMenu(page, "What happened");
    await expect(page.getByRole("dialog")).toContainText("Out of time, so played for Ada: Ada discarded");
    await expect(page.getByRole("dialog")).not.toContainText(/You (drew|took|melded|discarded)/);
    await page.reload();
  }
});

test("a quick phrase is translated for each reader, and is not resent after a disconnection", async ({
  page,
  newPlayer,
  newClient,
}) => {
  const code = await createTestRoom("canasta");
  const network = await interceptSockets(page);
  await joinAs(page, code, "Ada");
  const [reader, bo] = [await newPlayer({ locale: "cs" }), await newClient(code, "Bo")];
  await openClientSeat(reader, bo);
  await expect(reader.locator("[data-testid=seating]")).toBeVisible();
  await network.cut();
  await getButton(page, "Chat").tap();
  await getButton(page, "Oops!").tap();
  await network.restore();
  await getButton(page, "Good luck!").tap();
  await expect(reader.locator("[data-toast]")).toHaveText("Ada: Hodně štěstí!");
  expect((await bo.until(({ chat }) => chat.length > 0)).chat).toMatchObject([{ text: "Good luck!" }]);
});
