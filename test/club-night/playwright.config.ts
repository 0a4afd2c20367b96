import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

// Too long for CI: run it through `npm run test:club-night`.
export default defineConfig({ ...browserTests, testDir: ".", timeout: 3_600_000, workers: 1 });
