import { deepStrictEqual } from "node:assert";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { By, error, type WebDriver, type WebElement } from "selenium-webdriver";

const TIMEOUT_MS = 60_000;
/** Longer than the page's double-tap guard, which drops a second tap at the same position. */
const TAP_INTERVAL_MS = 400;

export const locateControl = (text: string, within = "") =>
  By.xpath(`${within}//*[self::button or self::a][normalize-space()="${text}" or @aria-label="${text}"]`);
export const locateText = (text: string) =>
  By.xpath(`//*[text()[contains(., "${text}")]][not(ancestor-or-self::*[contains(@class, "sr-only")])]`);

/** Drives the page through WebDriver, and fails on any uncaught error. */
export class PageDriver {
  readonly browser: WebDriver;
  readonly #screenshotDirectory: string;

  constructor(browser: WebDriver, screenshotDirectory: string) {
    this.browser = browser;
    this.#screenshotDirectory = screenshotDirectory;
    mkdirSync(screenshotDirectory, { recursive: true });
  }

  /** Reloads if `url` is omitted. WebDriver's refresh is not used, because in Firefox it bypasses the service worker. */
  async open(url?: string): Promise<void> {
    await this.expectNoErrors();
    await this.browser.get(url ?? (await this.browser.getCurrentUrl()));
    await this.browser.executeScript(`
      window.pageErrors = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, (event) => pageErrors.push(String(event.message ?? event.reason ?? event.violatedDirective)));
      console.error = (...args) => pageErrors.push(args.join(" "));`);
  }

  async expectNoErrors(): Promise<void> {
    deepStrictEqual(await this.browser.executeScript("return window.pageErrors ?? []"), []);
  }

  /** Retries `use` until it returns true, while the element is missing, stale or covered. */
  #waitForElement(locator: By, use: (element: WebElement) => Promise<boolean>): Promise<unknown> {
    const attempt = async () => {
      const [element] = await this.browser.findElements(locator);
      return element !== undefined && (await element.isDisplayed()) && use(element);
    };
    const transientErrors = [
      error.StaleElementReferenceError,
      error.ElementClickInterceptedError,
      error.NoSuchElementError,
      error.ElementNotInteractableError,
    ];
    const attemptIgnoringTransientErrors = () =>
      attempt().catch((caught) =>
        transientErrors.some((kind) => caught instanceof kind) ? false : Promise.reject(caught),
      );
    return this.browser.wait(attemptIgnoringTransientErrors, TIMEOUT_MS, `${locator}`);
  }

  waitForVisible(locator: By): Promise<unknown> {
    return this.#waitForElement(locator, async () => true);
  }

  async click(locator: By): Promise<void> {
    await this.#waitForElement(locator, async (element) => {
      if (!(await element.isEnabled()) || (await element.getAttribute("aria-disabled")) === "true") return false;
      await this.browser.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", element);
      const rect = await element.getRect();
      await sleep(TAP_INTERVAL_MS);
      if (!isDeepStrictEqual(await element.getRect(), rect)) return false;
      await element.click();
      return true;
    });
  }

  async hasElement(locator: By): Promise<boolean> {
    return (await this.browser.findElements(locator)).length > 0;
  }

  async saveScreenshot(name: string): Promise<void> {
    writeFileSync(join(this.#screenshotDirectory, `${name}.png`), await this.browser.takeScreenshot(), "base64");
  }

  /** Saves a screenshot, and asserts that the page has no horizontal overflow. */
  async checkLayout(name: string): Promise<void> {
    await sleep(1000);
    await this.saveScreenshot(name);
    const overflowing = await this.browser.executeScript(`
      if (document.documentElement.scrollWidth <= innerWidth) return [];
      const wide = [...document.querySelectorAll("body *")].filter((node) => node.getBoundingClientRect().right > innerWidth);
      return ["html", ...wide.slice(0, 8).map((node) => node.cloneNode().outerHTML)];`);
    deepStrictEqual(overflowing, [], `${name} overflows horizontally: ${overflowing.join(" ")}`);
  }
}
