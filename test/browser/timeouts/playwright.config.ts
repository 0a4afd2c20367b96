import { defineConfig } from "@playwright/test";
import base from "../../../playwright.config.ts";

// These wait for the room's real timeouts, which are too slow for CI. Run them with `npm run test:timeouts`.
export default defineConfig(base, {
  testDir: ".",
  testMatch: "*.slow.ts",
  timeout: 15 * 60_000,
  outputDir: "../../../test-results/timeouts",
});
