import { hasRun } from "../../src/engine/blind-run/rules/index.ts";
import { createTestRoom, expect, expectAccessible, getButton, openClientSeat, PHONE, test } from "./helpers.ts";

test.use(PHONE);

test("the review of a lost run lists its mistakes, and seeks to the selected one", async ({ page, newClient }) => {
  const code = await createTestRoom("blind-run", { players: 1, seed: "review" });
  const ada = await newClient<"blind-run">(code, "Ada");
  await ada.command({ type: "start" });
  let { view, room } = await ada.act({ type: "selectBlind" });
  while (!room.outcome && hasRun(view))
    ({ view, room } = await ada.act({ type: "play", cards: [view.playerState.hand.at(-1).id] }));
  await openClientSeat(page, ada);
  const worker = page.waitForEvent("worker");
  await page.getByRole("link", { name: "Review" }).tap();
  await worker;

  const review = page.getByRole("dialog", { name: "Review: Ada" });
  await expect(review.getByRole("heading", { name: "The costliest decisions" })).toBeVisible({ timeout: 60_000 });
  await expect(review.getByRole("img")).toHaveAccessibleName(/^It began at \d+%/);
  const mistakes = review.getByRole("listitem");
  await expect(mistakes.first()).toHaveText(
    /Move \d gave up about [\d.]+%PlayedPlay the \w+ of \w+Better(Play|Discard) the .*beat the blind \d+% of the time.*sure/,
  );
  await expectAccessible(page);
  const move = Number(/Move (\d)/.exec(await mistakes.first().innerText())?.[1]);
  await getButton(page, "Show me").first().tap();
  await expect(page.getByRole("slider")).toHaveValue(String(move - 1));
  await expect(page.locator("[data-part=strip]")).toContainText(/Better here: (Play|Discard) the/);
});
