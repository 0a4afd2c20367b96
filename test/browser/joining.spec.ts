import type { Page } from "@playwright/test";
import {
  createTestRoom,
  DESKTOP,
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

test("over plain HTTP, quick start opens a match against bots, and the home page links back to it", async ({
  page,
}) => {
  await page.goto(SERVER.replace("127.0.0.1", "baize.test"));
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await page.getByRole("region", { name: "Canasta" }).getByRole("button").first().tap();
  await expectTable(page);
  const room = page.url();

  await openFromMenu(page, "People");
  await expect(page.getByText("Standard bot")).toHaveCount(3);
  await getButton(page, "Copy link").tap();
  await expect(page.getByText("Link copied.")).toBeVisible();
  await getButton(page, "Close").tap();
  await openFromMenu(page, "Home");
  await page.getByRole("link", { name: /Canasta.*Bot/ }).tap();
  await expectTable(page);
  expect(page.url()).toBe(room);
});

test("a solo run starts, resumes and restarts with one tap each", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("region", { name: "Blind Run" }).getByRole("button").first().tap();
  await expectTable(page);
  const room = page.url();
  await page.goto("/");
  await getButton(page, "Continue where you left off").tap();
  await expect(page).toHaveURL(room);

  await openFromMenu(page, "Resign");
  await getButton(page, "Resign").tap();
  await expect(page.getByText("its own randomness is in the shuffle")).toBeVisible();
  await getButton(page, "Play again").tap();
  const fetchSummary = () =>
    page.request.get(room.replace("/r/", "/api/v1/rooms/")).then((response) => response.json());
  await expect.poll(fetchSummary).toMatchObject({ match: 2, status: "playing" });
  await expectTable(page);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await openFromMenu(page, "Resign");
  await getButton(page, "Resign").tap();
  await getButton(page, "Choose options").tap();
  await expect(page.getByRole("dialog", { name: "House rules" })).toBeVisible();
});

test("the join form normalises a code, rejects an invalid one, and prefills the saved name", async ({ page }) => {
  const [first, second] = [await createTestRoom("canasta"), await createTestRoom("canasta")];
  const submitCode = async (input: string) => {
    await page.getByLabel("Room code or link").fill(input);
    await getButton(page, "Join").tap();
  };
  await page.goto("/");
  await submitCode("hello");
  await expect(page.getByRole("alert")).toContainText("six letters and digits");
  await submitCode("222222");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("There is no room with that code");
  await page.goBack();
  await submitCode(` ${first.slice(0, 3)} - ${first.slice(3)} `.toLowerCase());

  await page.getByLabel("Your name").fill("A".repeat(25));
  await getButton(page, "Take a seat").tap();
  await expect(page.getByRole("alert")).toHaveText("A name can have at most 24 characters.");
  await page.getByLabel("Your name").fill("  Ada ");
  await getButton(page, "Take a seat").tap();
  await expect(getButton(page, /Seat 1: Ada You · Host/)).toBeVisible();

  await page.getByRole("link", { name: "Baize" }).tap();
  await submitCode(`Come and play! ${SERVER}/r/${second}?from=chat`);
  await expect(page.getByLabel("Your name")).toHaveValue("Ada");
});

test("a pass moves a seat once, notifies the old device, can be revoked, and can move the seat back", async ({
  page,
  newPlayer,
}) => {
  const code = await createTestRoom("canasta");
  const getHeading = (owner: Page) => owner.getByRole("heading", { level: 1 });
  const readPrivateLink = (owner: Page) => owner.getByLabel("Private link to your seat").inputValue();
  await joinAs(page, code, "Ada");
  await getButton(page, "Move to another device").tap();
  const revoked = await readPrivateLink(page);
  await getButton(page, "Revoke the link").tap();
  await expect(page.getByText("No link to your seat works now.")).toBeVisible();
  const laptop = await newPlayer(DESKTOP);
  await laptop.goto(revoked);
  await expect(getHeading(laptop)).toContainText("That link no longer works");

  await getButton(page, "Make a new link").tap();
  const link = await readPrivateLink(page);
  await laptop.goto(link);
  await expect(getButton(laptop, /Seat 1: Ada You/)).toBeVisible();
  expect(laptop.url()).toBe(`${SERVER}/r/${code}`);
  await expect(getHeading(page)).toContainText("moved to another device");
  await page.goto(link);
  await expect(getHeading(page)).toContainText("That link no longer works");

  await getButton(laptop, "Move to another device").click();
  await page.goto(await readPrivateLink(laptop));
  await expect(getButton(page, /Seat 1: Ada You/)).toBeVisible();
  await expect(getHeading(laptop)).toContainText("moved to another device");
});

test("a 1.0 seat link opens its seat, confirms before replacing another, and reports truncation", async ({
  page,
  newClient,
}) => {
  const code = await createTestRoom("canasta");
  const [ada, bo] = [await newClient(code, "Ada"), await newClient(code, "Bo")];
  for (const length of [9, 22]) {
    await openClientSeat(page, { ...ada, token: "x".repeat(length) });
    await expect(page.getByRole("heading", { level: 1 })).toContainText("That private link is broken");
  }
  await openClientSeat(page, ada);
  await expect(getButton(page, /Seat 1: Ada You/)).toBeVisible();
  await expect(getButton(page, /Seat 3: Free seat/)).toBeVisible();
  await openClientSeat(page, bo);
  await getButton(page, "Keep my seat").tap();
  await expect(getButton(page, /Seat 1: Ada You/)).toBeVisible();
});

test("a room's creator is prompted for a name, and is the host even if a guest joins first", async ({
  page,
  newClient,
}) => {
  const gate = Promise.withResolvers<void>();
  await page.route("**/api/v1/rooms", (route) => gate.promise.then(() => route.continue()));
  await page.goto("/");
  await page.getByRole("region", { name: "Canasta" }).getByRole("button", { name: "Choose options" }).tap();
  await expect(page.getByText("Still connecting.")).toBeVisible();
  gate.resolve();
  await page.getByLabel("Your name").fill("Ada");
  const friend = await newClient(page.url(), "Bo");
  await getButton(page, "Take a seat").tap();
  await expect(page.getByRole("dialog", { name: "House rules" })).toBeVisible();
  const { room } = await friend.until((snapshot) => snapshot.room.seats[1] !== null);
  expect([room.host, room.seats[1]?.name]).toEqual([1, "Ada"]);
});

test.describe("with the keyboard alone", () => {
  test.use(DESKTOP);

  test("a player creates a room, adds a bot and starts the match", async ({ page }) => {
    const tabToAndPress = async (target: ReturnType<typeof getButton>) => {
      await expect(target).toBeVisible();
      for (let tabs = 0; tabs < 60 && !(await target.evaluate((node) => node === document.activeElement)); tabs++) {
        await page.keyboard.press("Tab");
      }
      await expect(target).toBeFocused();
      await page.keyboard.press("Enter");
    };
    await page.goto("/");
    await tabToAndPress(
      page.getByRole("region", { name: "Canasta" }).getByRole("button", { name: "Play with friends" }),
    );
    await expect(page.getByLabel("Your name")).toBeFocused();
    await page.keyboard.type("Ada\n");
    await tabToAndPress(getButton(page, /Seat 3/));
    await tabToAndPress(getButton(page, "Strong"));
    await expect(getButton(page, /Seat 3.*Strong bot/)).toBeFocused();
    await tabToAndPress(getButton(page, "Start with 2 bots"));
    await tabToAndPress(getButton(page, "Menu"));
    await page.keyboard.press("Escape");
    await expect(getButton(page, "Menu")).toBeFocused();
  });
});

test("the language defaults to the browser's, and a change persists", async ({ newPlayer }) => {
  const page = await newPlayer({ ...PHONE, locale: "cs-CZ" });
  await page.goto("/r/222222");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Místnost s tímto kódem neexistuje");
  await getButton(page, "Předvolby").tap();
  await page.getByLabel("简体中文").tap();
  await expect(page.getByRole("dialog", { name: "偏好设置" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("没有这个房间");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
});

test("a watcher can take a seat later, and retains it after a reload", async ({ page }) => {
  await page.goto(`/r/${await createTestRoom("canasta")}`);
  await page.getByLabel("Your name").fill("Eve");
  await getButton(page, "Just watch").tap();
  await expect(page.getByText("Watching: Eve")).toBeVisible();
  await getButton(page, /Seat 2/).tap();
  await getButton(page, "Sit here").tap();
  await expect(getButton(page, /Seat 2: Eve You/)).toBeVisible();
  await page.reload();
  await startMatch(page);
});
