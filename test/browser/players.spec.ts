import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { createRoom, joinRoom } from "../../src/client/index.ts";
import { startWithPushService } from "../support/push-service.ts";
import {
  createTestRoom,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectTable,
  getButton,
  joinAs,
  PHONE,
  SERVER,
  test,
} from "./helpers.ts";

test.use(PHONE);

const getLink = (page: Page, name: string | RegExp) => page.getByRole("link", { name });
const getRoomRows = (page: Page) => page.getByRole("region", { name: "Your unfinished games" }).getByRole("listitem");
const getWelcomeHeading = (page: Page) => page.getByRole("heading", { name: "Welcome back, Ada." });

async function playTurn(client): Promise<void> {
  while (client.snapshot.room.toAct.includes(client.snapshot.you.seat))
    await client.act((await client.command({ type: "hint" })).hint);
}

/** Seats Ada (the browser) in a room that Bo hosts, which implicitly creates her player. */
async function joinRoomWithHost(page: Page, newClient) {
  const code = await createTestRoom("canasta", { players: 2 });
  const bo = await newClient(code, "Bo");
  await joinAs(page, code, "Ada");
  await bo.until(({ room }) => room.seats[1]?.player);
  return { code, bo };
}

async function submitSignInCode(page: Page, code: string): Promise<void> {
  await page.getByLabel("Link code or recovery code").fill(code);
  await getButton(page, "Link this device").click();
}

test("a linked device shares the history, replays and seats, until it is revoked", async ({
  page,
  newClient,
  newPlayer,
}) => {
  const { code, bo } = await joinRoomWithHost(page, newClient);
  await bo.command({ type: "start" });
  await bo.command({ type: "resign" });
  await expect(page.getByRole("dialog", { name: "You win!" })).toBeVisible();
  await bo.command({ type: "rematch" });
  await bo.command({ type: "start" });
  await playTurn(bo);

  await page.goto("/");
  await getLink(page, "My games").click();
  await getLink(page, "Devices").click();
  await getButton(page, "Link another device").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const laptop = await newPlayer();
  await laptop.goto(await page.getByLabel("Link for the other device").inputValue());
  await getButton(laptop, "Link this device").click();
  await expect(page.getByText(/ is linked\./)).toBeVisible();
  await expect(getWelcomeHeading(laptop)).toBeVisible();
  await expect(getRoomRows(laptop)).toContainText(["Your turn"]);
  await getRoomRows(laptop).getByRole("link").click();
  await expect(getButton(laptop, "Draw")).toBeVisible();

  await laptop.goto("/me");
  await expect(laptop.getByRole("list", { name: "History" })).toContainText(/Won.*Canasta.*Against Bo/);
  await getLink(laptop, /^Replay: Canasta/).click();
  await expectTable(laptop);
  await laptop.goto("/me/stats");
  await expect(laptop.getByText("Won (100%)")).toBeVisible();
  await expectAccessible(laptop);

  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await getButton(page, /^Remove /)
    .first()
    .click();
  await getButton(page, "Remove").click();
  await expect(page.getByRole("list", { name: "My devices" }).getByRole("listitem")).toHaveCount(1);
  await laptop.goto(`/r/${code}`);
  await expect(laptop.getByText("This device has been signed out")).toBeVisible();
  await expect(laptop.getByLabel("Your name")).toHaveValue("");
  await expect(getButton(laptop, "Draw")).toBeHidden();
  await laptop.goto("/me");
  await expect(laptop.getByText("Nothing is remembered here yet.")).toBeVisible();
});

test("a player is restored by the cookie, a recovery code and a passkey, and can export and delete their data", async ({
  newPlayer,
  newClient,
}) => {
  // WebAuthn rejects an IP address as the relying party id.
  const page = await newPlayer({ ...PHONE, baseURL: SERVER.replace("127.0.0.1", "localhost") });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("WebAuthn.enable");
  await devTools.send("WebAuthn.addVirtualAuthenticator", {
    options: {
      protocol: "ctap2",
      transport: "internal",
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  const { code, bo } = await joinRoomWithHost(page, newClient);
  await bo.command({ type: "start" });
  await page.goto("/me/devices");
  await getButton(page, "Add a passkey").click();
  await expect(page.getByRole("list", { name: "Passkeys" })).toBeVisible();
  await getButton(page, "Make a recovery code").click();
  const recoveryCode = await page.getByTestId("code").innerText();

  await page.evaluate(() => localStorage.clear());
  await page.goto(`/r/${code}`);
  await expect(
    page
      .getByRole("list", { name: /^Your hand/ })
      .getByRole("button")
      .first(),
  ).toBeVisible();

  for (const signIn of [
    () => submitSignInCode(page, ` ${recoveryCode.toLowerCase()} `),
    () => getButton(page, "Use a passkey").click(),
  ]) {
    await page.goto("/me/data");
    await getButton(page, "Download all my data").waitFor();
    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await page.goto("/");
    await getLink(page, "I play on another device").click();
    await signIn();
    await expect(getWelcomeHeading(page)).toBeVisible();
    await expect(getRoomRows(page)).toContainText([code]);
  }

  await page.goto("/me/data");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    getButton(page, "Download all my data").click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8"))).toMatchObject({
    name: "Ada",
    seats: [{ room: code }],
  });
  await getButton(page, "Delete all my data").click();
  await getButton(page, "Delete for good").click();
  await getLink(page, "I play on another device").click();
  await submitSignInCode(page, recoveryCode);
  await expect(page.getByText("That recovery code is wrong")).toBeVisible();
});

test("a seat taken while the player API is down is adopted later, unless the host has removed it", async ({
  page,
  newClient,
}) => {
  await page.route(/\/v1\/(players|me)/, (route) => route.abort());
  const rooms = [];
  for (const _ of ["retained", "removed"]) {
    const code = await createTestRoom("canasta", { players: 2 });
    rooms.push({ code, bo: await newClient(code, "Bo") });
    await joinAs(page, code, "Ada");
  }
  const [retained, removed] = rooms;
  await retained.bo.command({ type: "start" });
  await retained.bo.command({ type: "resign" });
  await page.goto("/");
  await expect(getRoomRows(page)).toHaveCount(1);
  await removed.bo.command({ type: "removeSeat", seat: 1 });
  await page.reload();
  await expect(page.getByRole("heading", { name: "Pull up a chair." })).toBeVisible();
  await expect(getRoomRows(page)).toHaveCount(0);

  await page.unrouteAll();
  await page.reload();
  await expect(getWelcomeHeading(page)).toBeVisible();
  await retained.bo.until(({ room }) => room.seats[1].player);
  await expect(async () => {
    await page.goto("/me");
    await expect(page.getByRole("list", { name: "History" })).toContainText("Against Bo", { timeout: 2000 });
  }).toPass();
});

test("a subscribed player gets a push notification for their turn in a slow game", async ({ newPlayer }) => {
  const push = await startWithPushService();
  const server = push.server.url;
  const { code } = await createRoom(server, {
    game: "canasta",
    options: { players: 2 },
    settings: { turnSeconds: 86_400 },
  });
  const bo = await joinRoom({ server, code, name: "Bo" });
  try {
    const page = await newPlayer({
      ...PHONE,
      baseURL: server,
      serviceWorkers: "allow",
      permissions: ["notifications"],
    });
    // The browser's push service is unreachable in tests, so the subscription points at a local mock.
    await page.addInitScript((subscription) => {
      PushManager.prototype.subscribe = async () => ({ ...subscription, toJSON: () => subscription });
    }, push.subscription);
    const devTools = await page.context().newCDPSession(page);
    const registered = new Promise((resolve) => {
      devTools.on(
        "ServiceWorker.workerRegistrationUpdated",
        ({ registrations: [first] }) => first && resolve(first.registrationId),
      );
    });
    await devTools.send("ServiceWorker.enable");
    await joinAs(page, code, "Ada");
    await Promise.all([
      page.waitForResponse((response) => response.url().endsWith("/me/push") && response.status() === 204),
      page.getByText("Tell me when it's my turn").click(),
    ]);
    await page.goto("/me");
    await bo.until(({ room }) => !room.seats[1].online);
    await bo.command({ type: "start" });
    await playTurn(bo);

    await expect.poll(() => push.received).toHaveLength(1);
    const data = JSON.stringify(push.received[0].message);
    await devTools.send("ServiceWorker.deliverPushMessage", { origin: server, registrationId: await registered, data });
    const listNotifications = () =>
      page.evaluate(async () =>
        (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, body }) => `${title}: ${body}`),
      );
    await expect.poll(listNotifications).toEqual([expect.stringMatching(`^It's your turn: Room ${code} · Play by `)]);
    await getLink(page, "Baize").click();
    await expect(getRoomRows(page)).toContainText([/Your turn.*Play by /]);
  } finally {
    bo.close();
    await push.stop();
  }
});
