import { defineConfig } from "@playwright/test";
import browserTests from "../../playwright.config.ts";

// Too long for CI: run it through `npm run test:whole-games`.
export default defineConfig({ ...browserTests, testDir: ".", timeout: 1_800_000 });
