import { createTestRoom, expect, getButton, joinAs, PHONE, test } from "./helpers.ts";
import { tapInSequence, tapTwice } from "./taps.ts";

/** Overlays the page with one button for each case of the double-tap guard. */
function addTestButtons() {
  const overlay = document.body.appendChild(document.createElement("div"));
  overlay.style.cssText = "position: fixed; inset: 0; z-index: 99; background: white";
  window.pressed = [];
  const addButton = (name, x, y, onClick = (_) => {}) => {
    const button = overlay.appendChild(document.createElement("button"));
    button.textContent = name;
    button.style.cssText = `position: absolute; left: ${x}px; top: ${y}px; width: 30px; height: 50px`;
    button.onclick = () => {
      window.pressed.push(button.textContent);
      onClick(button);
    };
    return button;
  };
  addButton("pay", 0, 0);
  addButton("ask", 0, 100, () => addButton("commit", 0, 100));
  addButton("beneath", 0, 200);
  addButton("cancel", 0, 200, (button) => button.remove());
  const changing = addButton("old", 30, 300);
  addButton("change", 0, 300, () => (changing.textContent = "new"));
  addButton("card", 0, 400);
  addButton("next card", 30, 400);
  addButton("step", 0, 500).dataset.repeatable = "";
}

for (const [device, options] of Object.entries({ finger: PHONE, mouse: {} })) {
  test(`a second tap of a ${device} is ignored on a new, changed or already pressed button`, async ({ newPlayer }) => {
    const page = await newPlayer(options);
    await page.goto("/");
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
    await page.evaluate(addTestButtons);
    const tapRow = async (y: number, ...xs: number[]) => {
      await tapInSequence(
        page,
        xs.map((x) => ({ x, y })),
      );
      return page.evaluate(() => window.pressed.splice(0));
    };
    expect(await tapRow(25, 15, 17, 15)).toEqual(["pay"]);
    expect(await tapRow(125, 15, 15)).toEqual(["ask"]);
    expect(await tapRow(225, 15, 15)).toEqual(["cancel"]);
    expect(await tapRow(325, 15, 45)).toEqual(["change"]);
    expect(await tapRow(425, 15, 45)).toEqual(["card", "next card"]);
    expect(await tapRow(525, 15, 15)).toEqual(["step", "step"]);
    expect(await tapRow(25, 15, 15)).toEqual(["pay"]);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    expect(await page.evaluate(() => window.pressed.splice(0))).toEqual(["pay", "pay"]);
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
    expect(await page.evaluate(() => window.pressed)).toEqual(["pay"]);
  });
}

test("two taps on Remove open one confirmation, and do not confirm it", async ({ page, newClient }) => {
  const code = await createTestRoom("canasta");
  await joinAs(page, code, "Ada");
  const [first, second] = [await newClient(code, "Bo", true), await newClient(code, "Cy", true)];
  await getButton(page, "People").click();
  await tapTwice(getButton(page, "Remove Bo"));
  await page.getByRole("dialog", { name: "Remove Bo?" }).getByRole("button", { name: "Remove" }).click();
  await expect.poll(() => first.status).toBe("closed");
  expect(second.status).toBe("open");
});
