import { execFileSync } from "node:child_process";
import { cpSync, globSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { beforeAll, expect, it } from "vitest";
import { CHROMIUM_FLAGS, ensureChromium } from "../../scripts/browser.ts";
import { installTapClock } from "../browser/taps.ts";
import { createTemporaryDirectory, Server } from "../support/server.ts";

const projectCopy = createTemporaryDirectory();
const runInCopy = (...args) =>
  execFileSync(process.execPath, args, { cwd: projectCopy, encoding: "utf8", env: { ...process.env, NO_COLOR: "1" } });

// Applies the code blocks of docs/adding-a-game.md to a copy of the project.
beforeAll(() => {
  for (const path of ["src", "web", "scripts", "test", ...globSync("*.{json,toml,ts}")])
    cpSync(path, join(projectCopy, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(projectCopy, "node_modules"));
  cpSync("examples/high-card", projectCopy, { recursive: true });
  const edits = [
    ...readFileSync("docs/adding-a-game.md", "utf8").matchAll(
      /`(\S+(?:registry|games|worker)\.ts)`:\s+```ts\n(.+)\n(.+)\n/g,
    ),
  ];
  expect(edits).toHaveLength(4);
  for (const [, file, importLine, listLine] of edits) {
    const registry = readFileSync(file, "utf8").replace(
      /^(export )?const .* = [[{]/m,
      (start) => `${start}\n${listLine}`,
    );
    writeFileSync(join(projectCopy, file), `${importLine}\n${registry}`);
  }
});

it("type-checks and passes the conformance suite", () => {
  runInCopy("node_modules/typescript/bin/tsc", "--build", "src", ".", "web");
  expect(runInCopy("node_modules/vitest/vitest.mjs", "run", "test/conformance", "-t", "high-card")).toMatch(
    /Tests +18 passed/,
  );
});

it("can be played from the home page to its end", async () => {
  runInCopy("scripts/build.ts");
  const server = await new Server({ command: [process.execPath, join(projectCopy, "dist/cli.js")] }).start();
  const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ locale: "en" });
    await installTapClock(page);
    await page.goto(server.url);
    await page.getByRole("button", { name: "Play High Card" }).click();
    for (let trick = 0; trick < 5; trick++) await page.locator("button:enabled:has([data-part=card])").first().click();
    const { code } = /\/r\/(?<code>\w+)/.exec(page.url()).groups;
    await expect.poll(async () => (await server.get(`/rooms/${code}`)).outcome?.reason).toBe("tricks");
  } finally {
    await browser.close();
    await server.stop();
  }
});
