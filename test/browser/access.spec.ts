// Revocation, bans, merging and names, as the page shows them.
import type { BrowserContextOptions, Page } from "@playwright/test";
import {
  ClubClient,
  type Credentials,
  createClub,
  createPlayer,
  joinRoom,
  OperatorClient,
  PlayerClient,
  signIn,
} from "../../src/client/index.ts";
import { Server } from "../support/server.ts";
import { resignMatch } from "./club-steps.ts";
import {
  createTestRoom,
  DESKTOP,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectTable,
  getButton,
  joinAs,
  openFromMenu,
  PHONE,
  SERVER,
  test,
} from "./helpers.ts";

test.use(PHONE);

const SIGNED_OUT = "This device has been signed out";

const createClient = ({ key }: Credentials) => new PlayerClient(SERVER, key);
const getNotice = (page: Page) => page.getByTestId("access-notice");
const getHand = (page: Page) => page.locator("[data-part=hand-card]");
const getWelcome = (page: Page, name: string) => page.getByRole("heading", { name: `Welcome back, ${name}.` });
const getDeviceRows = (page: Page) => page.getByRole("list", { name: "My devices" }).getByRole("listitem");
const readPlayer = (page: Page): Promise<Credentials> => page.evaluate(() => JSON.parse(localStorage["baize:player"]));
const listMatchRooms = async (player: Credentials) =>
  (await createClient(player).matches()).items.map(({ room }) => room).sort();

function buildSignedInOptions(player: Credentials, origin = SERVER): BrowserContextOptions {
  const localStorage = [{ name: "baize:player", value: JSON.stringify(player) }];
  return { ...PHONE, baseURL: origin, storageState: { cookies: [], origins: [{ origin, localStorage }] } };
}

async function linkDevice(player: Credentials, label: string): Promise<Credentials> {
  return signIn(SERVER, (await createClient(player).makeLinkCode()).code, label);
}

async function revokeDevice(player: Credentials, label: string): Promise<void> {
  const { items } = await createClient(player).devices();
  await createClient(player).revokeDevice(items.find((device) => device.label === label).id);
}

/** Adds a resigned Blind Run match to the history of `player`, and returns its room's code. */
async function finishMatch({ key, name }: Credentials): Promise<string> {
  const code = await createTestRoom("blind-run");
  const client = await joinRoom({ server: SERVER, code, name, playerKey: key });
  await client.command({ type: "start" });
  await client.command({ type: "resign" });
  client.close();
  return code;
}

/** Starts a game of Canasta between the client Bo, who hosts, and `page`. */
async function startGame(page: Page, newClient) {
  const code = await createTestRoom("canasta", { players: 2 });
  const bo = await newClient(code, "Bo");
  await joinAs(page, code, "Ada");
  await bo.until(({ room }) => room.seats[1]?.player);
  await bo.command({ type: "start" });
  await expect(getHand(page).first()).toBeVisible();
  return { code, bo };
}

/** Plays Bo's turn if it is due, and then draws a card on `page`. */
async function expectCanDraw(page: Page, bo): Promise<void> {
  while (bo.snapshot.room.toAct.includes(0)) await bo.act((await bo.command({ type: "hint" })).hint);
  await getButton(page, "Draw").click();
  await bo.until(({ events }) => events.some(({ seat }) => seat === 1));
}

async function openLinkPage(page: Page, player: Credentials): Promise<void> {
  await page.goto((await createClient(player).makeLinkCode()).url);
}

/** Finishes a local run whose record can't be uploaded until the returned function is called. */
async function finishUnsentMatch(page: Page): Promise<() => Promise<void>> {
  const uploadUrl = /\/me\/matches$/;
  await page.route(uploadUrl, (route) => route.abort());
  await page.goto("/");
  await page.getByText("Keep games against bots on this device").click();
  await getButton(page, "Start a run").click();
  await expectTable(page);
  await Promise.all([
    page.waitForEvent("requestfailed", (request) => uploadUrl.test(request.url())),
    resignMatch(page),
  ]);
  return () => page.unroute(uploadUrl);
}

async function expectNoPlayerData(page: Page): Promise<void> {
  const readKeys = () => page.evaluate(() => Object.keys(localStorage));
  const deviceKeys = ["baize:preferences", "baize:local-play", "baize:access"];
  await expect.poll(async () => (await readKeys()).filter((key) => !deviceKeys.includes(key))).toEqual([]);
  await expect.poll(() => page.context().cookies()).toEqual([]);
  const { origins } = await page.context().storageState({ indexedDB: true });
  const stores = origins.flatMap(({ indexedDB }) => indexedDB.flatMap(({ stores }) => stores));
  expect(stores.flatMap(({ records }) => records)).toEqual([]);
}

test("a revoked phone, open or reloaded, shows nothing of two games and a club, while the laptop plays on", async ({
  newPlayer,
  newClient,
}) => {
  const ada = await createPlayer(SERVER, "Ada", "Laptop");
  const club = await createClub(SERVER, ada.key, { name: "Thursdays", private: true });
  const laptop = await newPlayer({ ...buildSignedInOptions(ada), ...DESKTOP });
  const phone = await newPlayer(buildSignedInOptions(await linkDevice(ada, "Safari")));
  const [secondTab, clubTab] = [await phone.context().newPage(), await phone.context().newPage()];
  // The phone holds the token of the first seat, and opens the second by its key alone.
  const games = [await startGame(phone, newClient), await startGame(laptop, newClient)];
  await secondTab.goto(`/r/${games[1].code}`);
  await expect(getHand(secondTab).first()).toBeVisible();
  await clubTab.goto(`/c/${club.id}`);
  await expect(clubTab.getByRole("heading", { name: "Thursdays" })).toBeVisible();

  const settings = await laptop.context().newPage();
  await settings.goto("/me/devices");
  await getButton(settings, "Rename Safari").click();
  await settings.getByLabel("The device's name").fill(" ");
  await getButton(settings, "Save").click();
  await expect(settings.getByText(/A device's name needs 1 to \d+ characters/)).toBeVisible();
  await settings.getByLabel("The device's name").fill("Old phone");
  await getButton(settings, "Save").click();
  await getButton(settings, "Remove Old phone").click();
  await getButton(settings, "Remove").click();
  await expect(getDeviceRows(settings)).toHaveCount(1);

  for (const isReloaded of [false, true]) {
    for (const tab of [phone, secondTab, clubTab]) {
      if (isReloaded) await tab.reload();
      await expect(getNotice(tab)).toContainText(SIGNED_OUT);
      if (tab === clubTab) await expect(tab.getByRole("heading", { level: 1 })).toContainText("This club is private");
      else await expect(tab.getByLabel("Your name")).toHaveValue("");
      await expect(getHand(tab)).toHaveCount(0);
    }
  }
  await phone.goto("/");
  await expect(phone.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
  await expect(phone.getByText(new RegExp(`Ada|Thursdays|${games[0].code}|${games[1].code}`))).toHaveCount(0);
  await expectAccessible(phone);
  await expectNoSidewaysScroll(phone);
  await expectNoPlayerData(phone);
  await getButton(phone, "Dismiss").click();
  await expect(getNotice(clubTab)).toBeHidden();

  await expectCanDraw(laptop, games[1].bo);
  await laptop.goto(`/r/${games[0].code}`);
  await expectCanDraw(laptop, games[0].bo);
  await laptop.goto(`/c/${club.id}`);
  await expect(getButton(laptop, "New event")).toBeVisible();
});

test("deleting a player closes their game on every device, and says why", async ({ newPlayer, newClient }) => {
  const ada = await createPlayer(SERVER, "Ada");
  const laptop = await newPlayer(buildSignedInOptions(ada));
  const phone = await newPlayer(buildSignedInOptions(await linkDevice(ada, "Phone")));
  const { code, bo } = await startGame(laptop, newClient);
  await phone.goto(`/r/${code}`);
  await expect(getHand(phone).first()).toBeVisible();
  await laptop.goto("/me/data");
  await getButton(laptop, "Delete all my data").click();
  await getButton(laptop, "Delete for good").click();
  await expect(laptop.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
  await expect(laptop.getByText(code)).toHaveCount(0);
  await expect(getNotice(phone)).toContainText("Your player has been deleted");
  await bo.until(({ room }) => room.seats[1]?.kind === "bot");
  for (const page of [laptop, phone]) await expectNoPlayerData(page);
});

test("a revoked device's unsent match is not uploaded for the next player who links it", async ({ newPlayer }) => {
  const [ada, bo] = [await createPlayer(SERVER, "Ada"), await createPlayer(SERVER, "Bo")];
  const page = await newPlayer(buildSignedInOptions(await linkDevice(ada, "Phone")));
  const allowUploads = await finishUnsentMatch(page);
  await openLinkPage(page, bo);
  await expect(page.getByLabel("Merge with Ada")).toBeChecked();
  await revokeDevice(ada, "Phone");
  await allowUploads();
  await getButton(page, "Link this device").click();
  await expect(getWelcome(page, "Bo")).toBeVisible();
  await expect(getNotice(page)).toBeHidden();

  // A later upload would send any earlier record too.
  await getButton(page, "Play against bots").click();
  await expectTable(page);
  await resignMatch(page);
  const listGames = async () => (await createClient(bo).matches()).items.map(({ game }) => game);
  await expect.poll(listGames).toEqual(["canasta"]);
  await page.reload();
  await expect(page.getByRole("dialog")).toContainText("The deal checks out.");
  expect(await listGames()).toEqual(["canasta"]);
});

test("a voluntary sign-out uploads unsent matches first, and closes a local game in another tab", async ({
  newPlayer,
}) => {
  const ada = await createPlayer(SERVER, "Ada");
  const gameTab = await newPlayer(buildSignedInOptions(await linkDevice(ada, "Phone")));
  await finishUnsentMatch(gameTab);
  const page = await gameTab.context().newPage();
  await page.route(/\/me\/matches$/, (route) => route.abort());
  await Promise.all([page.waitForEvent("requestfailed"), page.goto("/me/devices")]);
  await page.unrouteAll();
  await getButton(page, "Remove Phone").click();
  await getButton(page, "Remove").click();
  await expect(page.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
  expect((await createClient(ada).matches()).items).toMatchObject([{ marks: expect.arrayContaining(["local"]) }]);
  await expect(gameTab.getByTestId("table")).toBeHidden();
  await expectNoPlayerData(page);
});

test("linking merges the browser's player, resumes after a reload, and reconnects its open table", async ({
  newPlayer,
  newClient,
}) => {
  const [ada, adele] = [await createPlayer(SERVER, "Ada"), await createPlayer(SERVER, "Adele")];
  const codes = [await finishMatch(ada), await finishMatch(ada), await finishMatch(adele)];
  await createClub(SERVER, ada.key, { name: "Thursdays" });
  const gameTab = await newPlayer(buildSignedInOptions(ada));
  const { bo } = await startGame(gameTab, newClient);
  const page = await gameTab.context().newPage();
  await page.route(/\/me\/merge$/, (route) => route.abort());
  await openLinkPage(page, adele);
  await expect(page.getByText("The two become one player")).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await getButton(page, "Link this device").click();
  await expect(page.getByText("will be merged as soon as the server allows")).toBeVisible();
  await expect(getWelcome(page, "Adele")).toBeVisible();

  await page.goto("about:blank");
  await page.unrouteAll();
  await page.goto("/");
  await expect.poll(() => listMatchRooms(adele)).toEqual(codes.sort());
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain(ada.key);
  expect((await createClient(adele).clubs()).items).toMatchObject([{ name: "Thursdays" }]);
  await bo.until(({ room }) => room.seats[1]?.player === adele.id && room.seats[1].online);
  await expectCanDraw(gameTab, bo);
  await expect(getNotice(gameTab)).toBeHidden();
  expect(bo.snapshot.watchers).toEqual([]);
});

test("linking without a merge signs the browser's player out, with a warning if it is their only device", async ({
  newPlayer,
  newClient,
}) => {
  const [ada, cy] = [await createPlayer(SERVER, "Ada"), await createPlayer(SERVER, "Cy")];
  const finishedCode = await finishMatch(ada);
  const page = await newPlayer(buildSignedInOptions(ada));
  const { code } = await startGame(page, newClient);
  await openLinkPage(page, cy);
  await page.getByText("Merge with Ada").click();
  await expect(page.getByText("Ada has no other device, passkey or recovery code")).toBeVisible();
  const laptopKey = await linkDevice(ada, "Laptop");
  await getButton(page, "Link this device").click();
  await expect(getWelcome(page, "Cy")).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(new RegExp(`${code}|${ada.id}`));
  expect([await listMatchRooms(cy), await listMatchRooms(laptopKey)]).toEqual([[], [finishedCode]]);
  expect((await createClient(laptopKey).devices()).items).toMatchObject([{ label: "Laptop" }]);
});

test("a merge moves the push subscription to the new key, and a sign-out unsubscribes", async ({ newPlayer }) => {
  const [ada, adele] = [await createPlayer(SERVER, "Ada"), await createPlayer(SERVER, "Adele", "Laptop")];
  const page = await newPlayer(buildSignedInOptions(ada));
  await page.addInitScript(() => {
    const subscription = { endpoint: "mock", toJSON: () => ({}), unsubscribe: () => (window.isUnsubscribed = true) };
    navigator.serviceWorker.getRegistration = async () => ({ pushManager: { getSubscription: () => subscription } });
  });
  await page.route(/\/me\/push$/, (route) => route.fulfill({ status: 204 }));
  await openLinkPage(page, adele);
  const [request] = await Promise.all([
    page.waitForRequest(/\/me\/push$/),
    getButton(page, "Link this device").click(),
  ]);
  const linked = await readPlayer(page);
  expect([linked.id, request.headers().authorization]).toEqual([adele.id, `Bearer ${linked.key}`]);

  await createClient(adele).delete();
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(getNotice(page)).toContainText(SIGNED_OUT);
  await page.waitForFunction(() => window.isUnsubscribed);
});

test("a 401 response from a proxy does not sign the player out", async ({ newPlayer }) => {
  const ada = await createPlayer(SERVER, "Ada");
  const page = await newPlayer(buildSignedInOptions(ada));
  await page.route(/\/me\/cookie$/, (route) => route.fulfill({ status: 401, body: "Unauthorized" }));
  await openLinkPage(page, await createPlayer(SERVER, "Bo"));
  await getButton(page, "Link this device").click();
  await expect(page.locator("[data-toast=problem]")).toContainText("The server can't be reached");
  expect(await readPlayer(page)).toEqual(ada);
});

test("a guest's seat joins the first player that the browser links", async ({ page, newClient }) => {
  await page.route(/\/v1\/players$/, (route) => route.abort());
  const code = await createTestRoom("canasta", { players: 2 });
  const bo = await newClient(code, "Bo");
  await joinAs(page, code, "Guest");
  const ada = await createPlayer(SERVER, "Ada");
  await openLinkPage(page, ada);
  await expect(page.getByLabel("Bring this browser's games along")).toBeChecked();
  await getButton(page, "Link this device").click();
  await expect(getWelcome(page, "Ada")).toBeVisible();
  await bo.until(({ room }) => room.seats[1]?.player === ada.id);
});

test("a token of an unknown device ends with any revocation, and a valid key reopens its seat", async ({
  newPlayer,
  newClient,
}) => {
  const ada = await createPlayer(SERVER, "Ada");
  await linkDevice(ada, "Tablet");
  const page = await newPlayer(buildSignedInOptions(ada));
  const { code, bo } = await startGame(page, newClient);
  // A pass leaves a token that was presented with no key, like a token of release 1.1.
  await openFromMenu(page, "Move to another device");
  const guest = await newPlayer(PHONE);
  await guest.goto(await page.getByLabel("Private link to your seat").inputValue());
  await expect(getHand(guest).first()).toBeVisible();
  await guest.evaluate((stored) => localStorage.setItem("baize:player", JSON.stringify(stored)), ada);
  const readToken = () => guest.evaluate(() => JSON.parse(localStorage["baize:rooms"])[0][1].token);
  const oldToken = await readToken();
  await revokeDevice(ada, "Tablet");
  await expect.poll(readToken).not.toBe(oldToken);
  await expectCanDraw(guest, bo);
  expect(guest.url()).toBe(`${SERVER}/r/${code}`);
});

test("a seat moved to a fresh browser creates no second player, and its locked room's record opens there", async ({
  page,
  newPlayer,
  newClient,
}) => {
  const { code, bo } = await startGame(page, newClient);
  await bo.command({ type: "lock", locked: true });
  await openFromMenu(page, "Move to another device");
  const laptop = await newPlayer(DESKTOP);
  await laptop.goto(await page.getByLabel("Private link to your seat").inputValue());
  await expect(getHand(laptop).first()).toBeVisible();
  await bo.command({ type: "resign" });
  await expect(laptop.getByRole("dialog", { name: "You win!" })).toContainText("The deal checks out.");
  await laptop.getByRole("link", { name: "Replay" }).click();
  await expect(laptop.getByRole("slider").first()).toBeVisible();
  await laptop.goto("/me");
  await expect(laptop.getByText("Nothing is remembered here yet.")).toBeVisible();
  await page.goto("/me");
  await expect(page.getByRole("list", { name: "History" })).toContainText(/Won.*Canasta.*Against Bo/);

  const stranger = await newPlayer();
  await stranger.goto(`/r/${code}/replay/1`);
  await expect(stranger.getByText("This room is locked.")).toBeVisible();
});

test("the deal of a locked room can be repeated with the key of someone in it", async ({ newPlayer }) => {
  const ada = await createPlayer(SERVER, "Ada");
  const code = await finishMatch(ada);
  const host = await joinRoom({ server: SERVER, code, playerKey: ada.key });
  await host.command({ type: "lock", locked: true });
  host.close();
  const page = await newPlayer(buildSignedInOptions(ada));
  await page.goto(`/blind-run/deal/${code}/1`);
  await getButton(page, "Play this deal").click();
  await expectTable(page);
});

test("a name typed at an invite holds for that room, and a rename reaches another device on focus", async ({
  newPlayer,
}) => {
  const ada = await createPlayer(SERVER, "Ada");
  const laptop = await newPlayer(buildSignedInOptions(ada));
  const phone = await newPlayer(buildSignedInOptions(await linkDevice(ada, "Phone")));
  await joinAs(phone, await createTestRoom("canasta"), "Zed");
  await phone.reload();
  await expect(getButton(phone, /Seat 1: Zed You/)).toBeVisible();
  await phone.goto("/");
  await expect(getWelcome(phone, "Ada")).toBeVisible();
  expect(await createClient(ada).me()).toMatchObject({ name: "Ada" });

  await laptop.goto("/me/data");
  await laptop.getByLabel("Your name").fill("Adele");
  await getButton(laptop, "Change my name").click();
  await expect(laptop.getByRole("heading", { name: "Adele" })).toBeVisible();
  await phone.evaluate(() => dispatchEvent(new Event("focus")));
  await expect(getWelcome(phone, "Adele")).toBeVisible();
  const club = await createClub(SERVER, (await createPlayer(SERVER, "Bo")).key, { name: "Thursdays" });
  await phone.goto(club.url);
  await expect(phone.getByText("You will join as Adele.")).toBeVisible();
  await getButton(phone, "Join the club").click();
  await expect(phone.getByRole("heading", { name: /^Here now/ })).toBeVisible();
  expect(await createClient(ada).me()).toMatchObject({ name: "Adele" });
});

test("the first name typed replaces the default name of a quick start's player", async ({ page }) => {
  await page.goto("/");
  await getButton(page, "Start a run").click();
  await page.waitForFunction(() => localStorage["baize:player"]);
  await joinAs(page, await createTestRoom("canasta"), "Ada");
  await expect.poll(async () => (await createClient(await readPlayer(page)).me()).name).toBe("Ada");
});

test("an operator's ban closes the club's page, shows on every page, seats nobody, and can be lifted", async ({
  newPlayer,
}) => {
  const adminKey = "a-long-key-for-this-test-alone";
  const server = await new Server().start({ env: { ...process.env, BAIZE_ADMIN_KEY: adminKey } });
  try {
    const operator = new OperatorClient(server.url, adminKey);
    const eve = await createPlayer(server.url, "Eve");
    const club = await createClub(server.url, eve.key, { name: "Thursdays" });
    const code = await server.createTestRoom();
    const page = await newPlayer(buildSignedInOptions(eve, server.url));
    const expectBanNotice = () => expect(getNotice(page)).toContainText("operator has banned you");
    await page.goto(`/c/${club.id}`);
    await expect(getButton(page, "New event")).toBeVisible();
    await operator.setBanned(eve.id, true);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("This server's operator has banned you.");
    for (const path of ["/", "/tables", "/me/data", `/r/${code}`]) {
      await page.goto(path);
      await expectBanNotice();
    }
    await getButton(page, "Take a seat").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("This server's operator has banned you.");
    const { seats } = await (await page.request.get(`/api/v1/rooms/${code}`)).json();
    expect(seats.filter(Boolean)).toEqual([]);

    await operator.setBanned(eve.id, false);
    await getButton(page, "Reload").click();
    await expect(getButton(page, /Seat 1: Eve You/)).toBeVisible();
    await expect(getNotice(page)).toBeHidden();
  } finally {
    await server.stop();
  }
});

test("a club's ban closes its page and its table, and says why", async ({ newPlayer }) => {
  const [ada, eve] = [await createPlayer(SERVER, "Ada"), await createPlayer(SERVER, "Eve")];
  const club = await createClub(SERVER, ada.key, { name: "Thursdays" });
  const organiser = new ClubClient(SERVER, ada.key, club.id);
  await new ClubClient(SERVER, eve.key, club.id).join(club.url);
  const { code } = await organiser.openTable({ game: "canasta" });
  const tableTab = await newPlayer(buildSignedInOptions(eve));
  await joinAs(tableTab, code, "Eve");
  const clubTab = await tableTab.context().newPage();
  await clubTab.goto(`/c/${club.id}`);
  await expect(clubTab.getByRole("heading", { name: /^Here now/ })).toBeVisible();
  await organiser.ban(eve.id);
  for (const tab of [clubTab, tableTab]) {
    const heading = tab.getByRole("heading", { level: 1 });
    await expect(heading).toHaveText("An organiser has banned you from this club.");
    await tab.reload();
    await expect(heading).toHaveText("An organiser has banned you from this club.");
  }
  await clubTab.goto("/");
  await expect(getWelcome(clubTab, "Eve")).toBeVisible();
});

test("a game by correspondence offers no stand-in for an offline player at the start", async ({ page, newClient }) => {
  const code = await createTestRoom("canasta", { players: 2 }, { turnSeconds: 86_400 });
  await joinAs(page, code, "Ada");
  (await newClient(code, "Bo")).close();
  await expect(getButton(page, /Seat 2: Bo Offline/)).toBeVisible();
  await getButton(page, "Start the game").click();
  await expect(getButton(page, "Deal, and wait for them")).toBeVisible();
  await expect(getButton(page, /let a bot play/)).toBeHidden();
});
