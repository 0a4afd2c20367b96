import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { catalogPlugin } from "./scripts/i18n/vite-plugin.ts";

process.loadEnvFile(new URL("scripts/no-telemetry.env", import.meta.url));

const globalSetup = ["test/support/global-setup.ts"];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000, interval: 20 } },
    projects: [
      {
        extends: true,
        plugins: [catalogPlugin],
        test: {
          name: "pure",
          include: [
            "test/{engine,conformance,bots,room,club,player,operator,runtime,model,records,protocol,web}/**/*.test.{ts,tsx}",
          ],
        },
      },
      {
        extends: true,
        plugins: [
          cloudflareTest({
            wrangler: { configPath: "./wrangler.toml" },
            remoteBindings: false,
            // The rates are tested on the real server.
            miniflare: { bindings: { RATE_LIMITS: "off" } },
          }),
        ],
        test: { name: "worker", include: ["test/worker/**/*.test.ts"], globalSetup },
      },
      { extends: true, test: { name: "server", include: ["test/server/**/*.test.ts"], globalSetup } },
    ],
  },
});
