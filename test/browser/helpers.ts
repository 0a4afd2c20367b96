import { AxeBuilder } from "@axe-core/playwright";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
  type WebSocketRoute,
} from "@playwright/test";
import { createRoom, joinRoom, type RoomClient } from "../../src/client/index.ts";
import { installTapClock } from "./taps.ts";

export { expect };

export const SERVER = process.env.BAIZE_URL ?? "";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LANDSCAPE = { viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false };

interface Fixtures {
  /** The initial `speed` preference of every context. */
  speed: "relaxed" | "normal" | "quick" | "instant";
  /** Uncaught errors, console errors and CSP violations. The test fails unless it is empty at the end. */
  pageErrors: string[];
  /** Creates a page in a separate browser context. */
  newPlayer(options?: BrowserContextOptions): Promise<Page>;
  /** Joins the room `code` with a `RoomClient`, without a browser. */
  newClient<Id>(code: string, name: string, watch?: boolean): Promise<RoomClient<Id>>;
}

async function prepareContext(context: BrowserContext, speed: string, pageErrors: string[]): Promise<void> {
  context.on("weberror", (webError) => pageErrors.push(String(webError.error().stack)));
  context.on("console", (message) => {
    // The browser itself logs every 4xx response and every dropped socket.
    const expected = /^(Failed to load resource|WebSocket connection to)/.test(message.text());
    if (message.type() === "error" && !expected) pageErrors.push(message.text());
  });
  await installTapClock(context);
  await context.addInitScript((speed) => {
    if (location.protocol === "about:") return;
    localStorage["baize:preferences"] ??= JSON.stringify({ speed });
    addEventListener("securitypolicyviolation", (event) =>
      console.error("CSP", event.violatedDirective, event.sourceFile),
    );
  }, speed);
}

export const test = base.extend<Fixtures>({
  speed: ["instant", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  pageErrors: async ({}, use) => {
    const pageErrors: string[] = [];
    await use(pageErrors);
    expect(pageErrors).toEqual([]);
  },
  context: async ({ context, speed, pageErrors }, use) => {
    await prepareContext(context, speed, pageErrors);
    await use(context);
  },
  newPlayer: async ({ browser, speed, pageErrors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepareContext(context, speed, pageErrors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  newClient: async ({}, use) => {
    const clients: { close(): void }[] = [];
    await use(async <Id>(code: string, name: string, watch?: boolean) => {
      const client = await joinRoom<Id>({ server: SERVER, code, name, watch });
      clients.push(client);
      return client;
    });
    for (const client of clients) client.close();
  },
});

/** Creates a room over HTTP, and returns its code. */
export async function createTestRoom(game: string, options = {}, settings = {}): Promise<string> {
  return (await createRoom<string>(SERVER, { game, options, settings })).code;
}

export function getButton(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name, exact: true });
}

/** Joins the lobby of `code` through the invite form. The first player to join is the host. */
export async function joinAs(page: Page, code: string, name: string): Promise<void> {
  await page.goto(`/r/${code}`);
  await page.getByLabel("Your name").fill(name);
  await getButton(page, "Take a seat").click();
  await expect(page.getByRole("list", { name: "Seats" })).toBeVisible();
}

export async function expectTable(page: Page): Promise<void> {
  await expect(page.getByTestId("table")).toBeVisible();
}

/** Starts the match as the host, with bots in the empty seats. */
export async function startMatch(page: Page): Promise<void> {
  await getButton(page, /^Start (the game|with)/).click();
  await expectTable(page);
}

/** Opens a client's seat in a browser, so that a test can first reach a position through the client. */
export async function openClientSeat(
  page: Page,
  client: { token: string; snapshot?: { room: { code: string } } },
): Promise<void> {
  await page.goto(`/r/${client.snapshot?.room.code}#seat=${client.token}`);
}

export async function openFromMenu(page: Page, item: string): Promise<void> {
  await getButton(page, "Menu").click();
  await page.getByRole("dialog").getByRole("button", { name: item }).click();
}

/** Proxies the page's sockets, so that a test can disconnect them. Call it before the page opens the room. */
export async function interceptSockets(page: Page): Promise<{ cut(): Promise<void>; restore(): Promise<void> }> {
  let sockets: WebSocketRoute[] = [];
  let isOffline = false;
  await page.routeWebSocket(/\/socket$/, (socket) => {
    if (isOffline) void socket.close({ code: 4000 });
    else sockets.push(socket, socket.connectToServer());
  });
  return {
    async cut() {
      isOffline = true;
      await Promise.all(sockets.map((socket) => socket.close({ code: 4000 })));
      sockets = [];
      await expect(page.getByTestId("connection")).toBeVisible();
    },
    async restore() {
      isOffline = false;
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await expect(page.getByTestId("connection")).toBeHidden();
    },
  };
}

/** Asserts that axe reports no serious or critical violation. It takes about a second. */
export async function expectAccessible(page: Page): Promise<void> {
  const builder = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await builder.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))).toEqual(
    [],
  );
}

export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  const width = page.viewportSize()?.width ?? 0;
  const overflowing = await page.evaluate((width) => {
    const bodies = [...document.querySelectorAll("[data-part=dialog-body]")].filter(
      (body) => body.scrollWidth > body.clientWidth,
    );
    if (bodies.length === 0 && document.documentElement.scrollWidth <= width) return [];
    const overflowingNodes = [...document.querySelectorAll("body *")].filter(
      (node) => node.getBoundingClientRect().right > width,
    );
    return [document.body, ...bodies, ...overflowingNodes.slice(0, 8)].map((node) => node.cloneNode().outerHTML);
  }, width);
  expect(overflowing, "horizontal overflow").toEqual([]);
}
