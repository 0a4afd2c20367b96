// Serves the page from Vite's dev server, and proxies the API to a workerd that restarts when its source changes.
import { join } from "node:path";
import { Command } from "commander";
import { build, createServer } from "vite";
import { createServeOptions } from "../src/cli/options.ts";
import { prepareServer } from "../src/cli/serve.ts";
import { waitForStopSignal } from "../src/cli/stop-signal.ts";
import { startWorkerd } from "../src/cli/workerd.ts";
import { buildIfNeeded, createWorkerConfig, DIST, ROOT } from "./build.ts";

const command = new Command("npm run dev --");
for (const option of createServeOptions()) command.addOption(option);
command.parse();

await buildIfNeeded();
process.env.NODE_ENV = "development";
const options = await prepareServer(command.opts(), DIST);
let workerd = await startWorkerd({ ...options, host: "127.0.0.1", port: 0 });
const { port } = workerd;

const config = createWorkerConfig();
await build({
  ...config,
  build: { ...config.build, watch: {} },
  plugins: [
    {
      name: "restart-worker",
      async writeBundle(): Promise<void> {
        await workerd.stop();
        workerd = await startWorkerd({ ...options, host: "127.0.0.1", port });
      },
    },
  ],
});

const devServer = await createServer({
  configFile: join(ROOT, "vite.config.ts"),
  server: {
    host: options.host,
    port: options.port,
    proxy: { "/api": { target: `http://127.0.0.1:${port}`, ws: true, changeOrigin: false } },
  },
});
await devServer.listen();
devServer.printUrls();

await waitForStopSignal();
await workerd.stop();
process.exit();
