import { globSync, readFileSync } from "node:fs";
import { createRoom } from "../../src/client/index.ts";
import { expect, getButton, SERVER, test } from "./helpers.ts";

const fixturePaths = globSync(`${import.meta.dirname}/../fixtures/releases/*/room-storage.json`);
if (fixturePaths.length === 0) throw new Error("No release has a room-storage.json fixture");

for (const path of fixturePaths) {
  test(`the seat, name, draft, mute and preferences that ${path.split("/").at(-2)} stored still load`, async ({
    page,
    newClient,
  }) => {
    const fixtureText = readFileSync(path, "utf8");
    const captured = JSON.parse(fixtureText);
    const [[, { token }]] = JSON.parse(captured.items["baize:rooms"]);
    // The server assigns room codes, so the fixture's code is replaced with that of a room that knows the same token.
    const { code } = await createRoom(SERVER, { game: "canasta", seats: [{ token, name: "Žofie" }, null, null, null] });
    const { items } = JSON.parse(fixtureText.replaceAll(captured.code, code));
    await page.goto("/release.json");
    await page.evaluate((items) => Object.assign(localStorage, items), items);

    await page.goto("/");
    await expect(page.locator("html")).toHaveAttribute("lang", "cs");
    await expect(page.locator("html")).toHaveCSS("font-size", "24px");
    await expect(page.locator("html")).toHaveClass(/four-colours/);
    await getButton(page, "English").click();
    await expect(page.getByLabel(/American/)).toBeChecked();
    await page.getByRole("link", { name: new RegExp(code) }).click();
    await expect(getButton(page, /Seat 1: Žofie You/)).toBeVisible();

    await (await newClient(code, "Bo")).command({ type: "chat", text: "Hello" });
    await getButton(page, "People").click();
    await expect(getButton(page, "Unmute")).toBeVisible();
    await getButton(page, "Close").click();
    await getButton(page, "Chat").click();
    await expect(page.getByLabel("Message", { exact: true })).toHaveValue("Half a thought");

    await page.goto(`/r/${(await createRoom(SERVER, { game: "canasta" })).code}`);
    await expect(page.getByLabel("Your name")).toHaveValue("Žofie");
  });
}
