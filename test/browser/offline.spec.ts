// Each test starts its own server, so that it can stop it or replace it with another release.
import { cpSync, globSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { CLI, createTemporaryDirectory, Server } from "../support/server.ts";
import { expectCounter, playCards } from "./blind-run-player.ts";
import { beginTurn, getHandFaces, getStep } from "./canasta-player.ts";
import {
  test as base,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  expectTable,
  getButton,
  openFromMenu,
  PHONE,
} from "./helpers.ts";

const test = base.extend<{ server: Server }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.stop();
  },
});

const startRun = (page: Page) => getButton(page, "Start a run").click();
const startCanasta = (page: Page) => getButton(page, "Play against bots").click();

async function installServiceWorker(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

async function startLocalRun(page: Page): Promise<void> {
  await startRun(page);
  await expect(page).toHaveURL(/\/local\/\w{6}$/);
  await expect(page.getByText("On this device", { exact: true })).toBeVisible();
  await getButton(page, "Play this blind").click();
}

/** Plays single cards until `to` plays remain. Four of them never beat the first blind. */
async function playSingles(page: Page, from: number, to: number): Promise<void> {
  for (let playsLeft = from; playsLeft > to; playsLeft--) {
    await expectCounter(page, "Plays", `${playsLeft}`);
    await playCards(page, [0]);
  }
}

/** Copies the build with every script and stylesheet renamed, and returns the command that serves the copy. */
function createNextRelease(): string[] {
  const root = createTemporaryDirectory();
  for (const name of ["node_modules", "package.json"]) symlinkSync(join(dirname(CLI), "..", name), join(root, name));
  cpSync(dirname(CLI), join(root, "dist"), { recursive: true });
  const renameAssets = (text: string) => text.replace(/(-[\w-]{8})\.(js|css)\b/g, "$1-later.$2");
  for (const name of globSync("**/*.{js,css,html,json}", { cwd: join(root, "dist/web") })) {
    const text = readFileSync(join(root, "dist/web", name), "utf8");
    rmSync(join(root, "dist/web", name));
    const changed = name === "sw.js" ? text.replace(/("?revision"?:\s*["`])/g, "$1later") : text;
    writeFileSync(join(root, "dist/web", renameAssets(name)), renameAssets(changed));
  }
  return [process.execPath, join(root, "dist/cli.js")];
}

test.describe("an installed page", () => {
  test.use({ serviceWorkers: "allow" });

  test("plays a run offline across a reload and a closed tab, and uploads the result on reconnection", async ({
    context,
    page: first,
    server,
  }) => {
    await installServiceWorker(first, server.url);
    await server.stop();
    await context.setOffline(true);
    await first.reload();
    await getButton(first, "Play with friends").click();
    await expect(first.getByText("You are offline.").first()).toBeVisible();
    await startLocalRun(first);
    await playSingles(first, 4, 3);
    await first.reload();
    await playSingles(first, 3, 2);
    await expectCounter(first, "Plays", "2");
    await first.close();

    const page = await context.newPage();
    await page.goto(server.url);
    await page.getByRole("region", { name: "Your games on this device" }).getByRole("link").click();
    await playSingles(page, 2, 0);
    await expect(page.getByRole("dialog")).toContainText("The deal checks out.");
    await page.getByRole("link", { name: "Replay" }).click();
    await expect(page.getByRole("slider").first()).toBeVisible();

    await server.start();
    const sent = context.waitForEvent(
      "response",
      (response) => response.url().includes("/me/matches") && response.ok(),
    );
    await context.setOffline(false);
    await sent;
    await page.goto(`${server.url}/me`);
    await expect(page.getByRole("listitem").filter({ hasText: "Offline" })).toHaveCount(1);
  });

  test("keeps an open game working through a service worker update, and serves the new release to a new tab", async ({
    context,
    page,
    server,
  }) => {
    await installServiceWorker(page, server.url);
    await page.getByLabel("Keep games against bots on this device").check();
    await startLocalRun(page);
    await playSingles(page, 4, 3);
    await server.stop();
    const nextServer = new Server({ data: server.data, command: createNextRelease() });
    nextServer.port = server.port;
    await nextServer.start();
    try {
      const updated = page.evaluate(
        () =>
          new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true))),
      );
      const second = await context.newPage();
      await second.goto(page.url());
      await expect(second.locator('script[src$="-later.js"]')).toHaveCount(1);
      await playSingles(second, 3, 2);
      await second.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await updated;
      await second.close();
      // The end screen's scripts are first requested now, when only the cache of outdated assets has them.
      await playSingles(page, 2, 0);
      await expect(page.getByRole("dialog")).toContainText("The deal checks out.");
    } finally {
      await nextServer.stop();
    }
  });
});

test("two tabs share one local game of Canasta, and leaving it deletes it", async ({ context, page }) => {
  await page.goto("/");
  await page.getByLabel("Keep games against bots on this device").check();
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await startCanasta(page);
  await expectTable(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect.poll(() => getStep(other)).toBe("draw");
  await beginTurn(other);
  await expect.poll(() => getStep(page)).toBe("play");
  expect((await getHandFaces(page)).sort()).toEqual((await getHandFaces(other)).sort());
  expect(requests.filter((url) => url.includes("/api/v1/rooms"))).toEqual([]);

  await other.goto("/");
  await expect(other.getByRole("region", { name: "Your games on this device" })).toContainText("In play");
  await other.setViewportSize(PHONE.viewport);
  await expectNoSidewaysScroll(other);
  await expectAccessible(other);
  const roomUrl = page.url();
  await openFromMenu(page, "Leave");
  await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
  await expect(page.getByRole("region", { name: "Canasta" })).toBeVisible();
  await other.goto(roomUrl);
  await expect(other.getByText("There is no such game on this device.").first()).toBeVisible();
});

test("shows a stalled socket before its timeout, and distinguishes an exhausted quota from it", async ({ page }) => {
  let isDroppingFrames = false;
  await page.routeWebSocket(/\/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => isDroppingFrames || server.send(frame));
  });
  await page.goto("/");
  await startRun(page);
  await expect(getButton(page, "Play this blind")).toBeVisible();
  isDroppingFrames = true;
  await getButton(page, "Play this blind").click();
  await expect(page.getByTestId("connection")).toHaveText("Connection lost. Reconnecting…");

  await page.route("**/api/v1/rooms", (route) => route.fulfill({ status: 429, body: "error code: 1027" }));
  await page.goto("/");
  await getButton(page, "Play with friends").click();
  await expect(page.getByText("used up today's quota").first()).toBeVisible();
  await startCanasta(page);
  await expect(page).toHaveURL(/\/local\//);
});
