import { createTestRoom, expect, expectNoSidewaysScroll, expectTable, getButton, PHONE, test } from "./helpers.ts";

test.describe("in Spanish on a phone", () => {
  test.use({ ...PHONE, locale: "es-UY" });

  for (const [path, expectedText] of [
    ["/", "Acerca una silla."],
    ["/learn/canasta", "Juegas con el compañero de enfrente"],
    ["/blind-run/decks", "Baraja Exigente"],
    ["/blind-run/challenges", "Cambio Chico"],
    ["/blind-run/collection", "Telonero"],
    ["/clubs", "Nombre del club"],
  ] as const) {
    test(`${path} is translated and fits`, async ({ page }) => {
      await page.goto(path);
      await expect(page.getByText(expectedText).filter({ visible: true }).first()).toBeVisible();
      await expect(page.locator("html")).toHaveAttribute("lang", "es");
      await expectNoSidewaysScroll(page);
    });
  }

  for (const [game, expectedButton] of [
    ["canasta", "Ordenar"],
    ["blind-run", "Jugar esta ciega"],
  ] as const) {
    test(`the lobby and the table of ${game} are translated and fit`, async ({ page }) => {
      await page.goto(`/r/${await createTestRoom(game)}`);
      await page.getByLabel("Tu nombre").fill("Ada");
      await getButton(page, "Tomar asiento").click();
      await expect(getButton(page, /^Empezar/)).toBeVisible();
      await expectNoSidewaysScroll(page);
      await getButton(page, /^Empezar/).click();
      await expectTable(page);
      await expect(getButton(page, expectedButton)).toBeVisible();
      await expectNoSidewaysScroll(page);
    });
  }

  test("a browser that is too old is told so in its language", async ({ page }) => {
    await page.addInitScript(() => Reflect.deleteProperty(Intl, "Segmenter"));
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText("Este navegador es demasiado antiguo");
  });
});

test("the typeface is self-hosted, and its licence is served", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("Pull up a chair.")).toBeVisible();
  const listLoadedFonts = () =>
    page.evaluate(() => [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family));
  await expect.poll(listLoadedFonts).toContainEqual(expect.stringContaining("Atkinson Hyperlegible Next"));
  expect(await (await page.request.get("/font-license.txt")).text()).toContain("SIL OPEN FONT LICENSE");
});

test("text does not wait for the typeface", async ({ page }) => {
  // The handler never responds, so the request stays pending.
  await page.route("**/*.woff2", () => {});
  await page.goto("/", { waitUntil: "domcontentloaded" });
  await expect(page.getByText("Pull up a chair.")).toBeVisible();
  expect(await page.evaluate(() => [...document.fonts].map(({ display }) => display))).toEqual(["swap", "swap"]);
});
