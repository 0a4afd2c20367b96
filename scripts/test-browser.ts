// Runs the browser tests against the real server. Arguments go to Playwright.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { waitForStopSignal } from "../src/cli/stop-signal.ts";
import { ensureChromium, withServer } from "./browser.ts";
import { ROOT } from "./build.ts";

const CHROMIUM = ensureChromium();
const playwright = fileURLToPath(import.meta.resolve("@playwright/test/cli"));

process.exitCode = await withServer(async (BAIZE_URL) => {
  const env = { ...process.env, CHROMIUM, BAIZE_URL };
  const child = spawn(process.execPath, [playwright, "test", ...process.argv.slice(2)], {
    cwd: ROOT,
    env,
    stdio: "inherit",
  });
  // Playwright is interrupted instead of this process, so that `withServer` stops the server and deletes its data.
  void waitForStopSignal().then(() => child.kill("SIGINT"));
  const [code] = await once(child, "exit");
  return code ?? 1;
});
