import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS } from "./scripts/browser.ts";

// Run it through `npm run test:browser`, which starts the server and sets both variables.
export default defineConfig({
  testDir: "test/browser",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: process.env.BAIZE_URL,
    locale: "en-GB",
    viewport: { width: 1440, height: 900 },
    // It would fetch the whole page for every test. Those that need it say `serviceWorkers: "allow"`.
    serviceWorkers: "block",
    actionTimeout: 15_000,
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // Browsers trust localhost. Under this name, the same server is plain HTTP as on a LAN.
      args: [...CHROMIUM_FLAGS, "--host-resolver-rules=MAP baize.test 127.0.0.1"],
    },
  },
});
