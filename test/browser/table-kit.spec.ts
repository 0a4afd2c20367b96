// The table kit by itself, on the fixture page in ./table-kit.
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";
import { catalogPlugin } from "../../scripts/i18n/vite-plugin.ts";
import { DESKTOP, expect, expectAccessible, getButton, LANDSCAPE, PHONE, test } from "./helpers.ts";

/** The built fixture, by file name. */
const files = new Map<string, string | Uint8Array>();

test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  const { output } = await build({
    configFile: false,
    root: join(import.meta.dirname, "table-kit"),
    logLevel: "error",
    plugins: [catalogPlugin],
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    build: { write: false },
  });
  for (const file of output) files.set(file.fileName, file.code ?? file.source);
});

async function openTable(page: Page, query: string): Promise<void> {
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.slice(1);
    const contentType = { html: "text/html", js: "text/javascript", css: "text/css" }[name.split(".").at(-1)];
    return route.fulfill(files.has(name) ? { body: Buffer.from(files.get(name)), contentType } : { status: 404 });
  });
  await page.goto(`/index.html?${query}`);
  await expect(page.getByRole("list", { name: "Your hand" })).toBeVisible();
}

/** Returns each seat or other part that leaves the viewport or intersects another. A seat includes its overflow. */
function findLayoutErrors(page: Page): Promise<string[]> {
  const selector = ["seat", "pile", "prompt-bar", "hand"].map((part) => `[data-part=${part}]`).join();
  return page.locator(selector).evaluateAll((elements) => {
    const parts = elements.map((element) => ({
      name: element.textContent,
      rects: [element, ...(element.dataset.part === "seat" ? element.querySelectorAll(":scope > *, b") : [])]
        .map((each) => each.getBoundingClientRect())
        .filter(({ width }) => width > 0),
    }));
    const hasIntersection = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const isOutside = ({ left, right, top, bottom }: DOMRect) =>
      left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 0.5;
    return parts.flatMap(({ name, rects }, index) => [
      ...(rects.some(isOutside) ? [`${name} leaves the viewport`] : []),
      ...parts
        .slice(index + 1)
        .filter((other) => rects.some((a) => other.rects.some((b) => hasIntersection(a, b))))
        .map((other) => `${name} intersects ${other.name}`),
    ]);
  });
}

for (const [name, device] of Object.entries({
  "360 px phone": PHONE,
  "phone in landscape": LANDSCAPE,
  desktop: DESKTOP,
})) {
  test(`rings of two to eight seats have no overlap on a ${name}, at 100% and 200%`, async ({ newPlayer }) => {
    const page = await newPlayer(device);
    for (const size of [1, 2]) {
      for (let seatCount = 2; seatCount <= 8; seatCount++) {
        await openTable(page, `seats=${seatCount}&size=${size}`);
        await expect(page.getByRole("list", { name: "Other players" }).getByRole("listitem")).toHaveCount(
          seatCount - 1,
        );
        expect.soft(await findLayoutErrors(page), `${seatCount} seats at size ${size}`).toEqual([]);
      }
    }
    await expectAccessible(page);
  });
}

for (const layout of ["fit", "row"]) {
  test(`a hand in the ${layout} layout selects and reorders by keyboard, with one tab stop`, async ({ page }) => {
    await openTable(page, `layout=${layout}`);
    const cards = page.getByRole("list", { name: "Your hand" }).getByRole("button");
    for (const key of ["Tab", "End", "ArrowLeft", "Space", "Shift+Home"]) await page.keyboard.press(key);
    await expect(cards).toHaveText([
      "queen of spades",
      "two of clubs",
      "seven of diamonds",
      "ten of hearts",
      "ace of spades",
    ]);
    await expect(page.getByRole("button", { pressed: true })).toBeFocused();
    await expect(page.getByText("Moved to place 1 of 5")).toBeAttached();
    await expect(cards.and(page.locator('[tabindex="0"]'))).toHaveText(["queen of spades"]);
  });

  test(`a card in the ${layout} layout is dragged to a drop target`, async ({ page }) => {
    await openTable(page, `layout=${layout}`);
    await page.waitForLoadState("networkidle");
    await getButton(page, "ace of spades").hover();
    await page.mouse.down();
    const { x, y, width, height } = await getButton(page, "Pile of 0").boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2, { steps: 8 });
    await expect(getButton(page, "Pile of 0")).toHaveAttribute("data-drag-over");
    await page.mouse.up();
    await expect(getButton(page, "Pile of 1")).toBeVisible();
    await expect(getButton(page, "ace of spades")).toHaveCount(0);
  });
}

test.describe("at normal speed", () => {
  test.use({ speed: "normal" });

  test("a played card is animated from its position in the hand", async ({ page }) => {
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        this.setAttribute("data-from", frames[0].translate);
        return animate.call(this, frames, timing);
      };
    });
    await openTable(page, "");
    await getButton(page, "ace of spades").click();
    await getButton(page, "Pile of 0").click();
    // The hand's last card lies to the right of the pile and below it, so both offsets are positive.
    await expect(getButton(page, "Pile of 1").locator("[data-card-key=AS]")).toHaveAttribute(
      "data-from",
      /^[\d.]+px [\d.]+px$/,
    );
  });
});
