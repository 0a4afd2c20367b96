// Plays both games in Firefox and WebKit, first on the server and then offline. Arguments select the engines.
import { join } from "node:path";
import { By } from "selenium-webdriver";
import { buildIfNeeded, ROOT } from "../../scripts/build.ts";
import { Server } from "../support/server.ts";
import { ENGINES, withBrowser } from "./drivers.ts";
import { locateControl, locateText, PageDriver } from "./page-driver.ts";

const locateStep = (name: string) => By.css(`[data-testid=canasta-table][data-step="${name}"]`);
/** Cards overlap, so only the last one in a row is clickable at its centre. */
const locateLast = (cards: string) => By.xpath(`(${cards})[last()]`);

async function playCanastaTurn(page: PageDriver, homeUrl: string, name: string): Promise<void> {
  await page.open(homeUrl);
  await page.click(locateControl("Play against bots"));
  await page.waitForVisible(locateStep("draw"));
  await page.click(locateControl("Draw"));
  await page.waitForVisible(locateStep("play"));
  await page.open();
  await page.waitForVisible(locateStep("play"));
  await page.click(locateLast('//*[@data-part="hand-card"]'));
  await page.checkLayout(`${name}-canasta`);
  await page.click(locateControl("Discard"));
  if (await page.hasElement(locateControl("Discard it"))) await page.click(locateControl("Discard it"));
  await page.waitForVisible(By.css('[data-testid=canasta-table][data-step="draw"], [data-testid=round-result]'));
}

async function loseRun(page: PageDriver, homeUrl: string, name: string): Promise<void> {
  await page.open(homeUrl);
  await page.click(locateControl("Start a run"));
  await page.click(locateControl("Play this blind"));
  for (const left of [4, 3, 2, 1]) {
    await page.waitForVisible(By.xpath(`//*[@data-testid="counter"][normalize-space()="Plays ${left}"]`));
    if (left === 3) {
      // The counter updates optimistically. "Last hand" appears only once the host has stored the move.
      await page.waitForVisible(locateText("Last hand"));
      await page.open();
      await page.waitForVisible(locateText("Last hand"));
    }
    await page.click(locateLast('//*[@aria-label="Your hand"]//button'));
    if (left === 3) await page.checkLayout(`${name}-blind-run`);
    await page.click(locateControl("Play"));
  }
  await page.waitForVisible(locateText("The deal checks out."));
  await page.checkLayout(`${name}-ending`);
  await page.click(locateControl("Replay"));
  await page.waitForVisible(By.css("input[type=range]"));
  await page.checkLayout(`${name}-replay`);
}

async function runScenario(page: PageDriver, server: Server): Promise<void> {
  const { browser } = page;
  await browser.manage().window().setRect({ width: 1280, height: 900 });
  await page.open(server.url);
  await page.waitForVisible(locateControl("Play against bots"));
  await page.checkLayout("home");
  await playCanastaTurn(page, server.url, "server");
  await loseRun(page, server.url, "server");

  await browser.wait(() => browser.executeScript("return navigator.serviceWorker.controller !== null"), 60_000);
  await server.stop();
  await browser.manage().window().setRect({ width: 450, height: 850 });
  await playCanastaTurn(page, server.url, "local");
  await page.waitForVisible(locateText("On this device"));
  await loseRun(page, server.url, "local");

  await server.start();
  await page.open(server.url);
  await page.checkLayout("home-again");
  await browser.wait(async () => {
    await page.open(`${server.url}/me`);
    await page.waitForVisible(locateText("Blind Run"));
    return page.hasElement(locateText("Offline"));
  }, 60_000);
  await page.checkLayout("history");
  await page.expectNoErrors();
}

await buildIfNeeded();
process.once("SIGINT", () => process.exit(130));
for (const engine of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(ENGINES)) {
  if (!(engine in ENGINES))
    throw new Error(`Unknown engine "${engine}": expected ${Object.keys(ENGINES).join(" or ")}`);
  const screenshotDirectory = join(ROOT, "test-results/other-browsers", engine);
  const server = await new Server().start({ detached: false });
  try {
    await withBrowser(engine, async (browser) => {
      const page = new PageDriver(browser, screenshotDirectory);
      await runScenario(page, server).catch(async (caught) => {
        await page.saveScreenshot("failure");
        throw caught;
      });
      console.log(
        `${engine} ${(await browser.getCapabilities()).getBrowserVersion()}: passed. Screenshots are in ${screenshotDirectory}`,
      );
    });
  } catch (caught) {
    console.error(`${engine}: failed. Screenshots are in ${screenshotDirectory}\n`, caught);
    process.exitCode = 1;
  } finally {
    await server.stop();
  }
}
