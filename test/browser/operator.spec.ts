import { createPlayer } from "../../src/client/index.ts";
import { Server } from "../support/server.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, getButton, PHONE, test } from "./helpers.ts";

const KEY = "a-long-key-for-this-test-alone";

test("an operator lists a room, bans its player, closes it, posts a notice and restricts room creation", async ({
  newPlayer,
}) => {
  const server = await new Server().start({ env: { ...process.env, BAIZE_ADMIN_KEY: KEY } });
  try {
    const code = await server.createTestRoom();
    const eve = await server.join(code, { name: "<i>Eve</i>", playerKey: (await createPlayer(server.url, "Eve")).key });
    const bo = await server.join(code, { name: "Bo" });
    const page = await newPlayer({ ...PHONE, baseURL: server.url });
    await page.goto("/admin");
    const submitKey = async (key: string) => {
      await page.getByLabel("Operator's key").fill(key);
      await getButton(page, "Open").click();
    };
    await submitKey("wrong-key");
    await expect(page.getByText("That is not this server's key.")).toBeVisible();
    await submitKey(` ${KEY} `);

    await getButton(page, "<i>Eve</i>").click();
    await page.getByRole("dialog").getByText("Banned").click();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("group", { name: "Banned" })).toContainText("Eve");
    expect(await eve.closed).toBe(4403);
    await expectAccessible(page);
    await expectNoSidewaysScroll(page);
    await getButton(page, `Close room ${code}`).click();
    await getButton(page, "Close it").last().click();
    expect(await bo.closed).toBe(4410);

    const waitForSave = () => page.waitForResponse((response) => response.request().method() === "PATCH");
    await page.getByLabel("Shown on the home page").fill("Closed on <b>Monday</b>");
    await Promise.all([waitForSave(), getButton(page, "Save").click()]);
    await Promise.all([waitForSave(), page.getByText("Only listed players may make rooms").click()]);
    await page.goto("/");
    await expect(page.getByText("Closed on <b>Monday</b>")).toBeVisible();
    await getButton(page, "Play with friends").click();
    await expect(page.getByText("only some people can open a table")).toBeVisible();
  } finally {
    await server.stop();
  }
});
