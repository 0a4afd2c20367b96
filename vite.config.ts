import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { catalogPlugin, fallbackMessagesPlugin } from "./scripts/i18n/vite-plugin.ts";
import { sharedWorkers } from "./scripts/shared-workers.ts";
import { startupChunks } from "./scripts/startup-chunks.ts";

/** Names the release by its entry script, whose hash covers every other file. An open page compares it with its own. */
const release: Plugin = {
  name: "release",
  generateBundle(_, bundle) {
    const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.facadeModuleId?.endsWith(".html"));
    this.emitFile({ type: "asset", fileName: "release.json", source: JSON.stringify({ entry: entry?.fileName }) });
  },
};

const serviceWorker = VitePWA({
  strategies: "injectManifest",
  srcDir: "features/offline/service-worker",
  filename: "sw.ts",
  injectRegister: false,
  manifest: false,
  injectManifest: {
    // Not release.json, which must come from the server.
    globPatterns: ["assets/*", "*.{html,js,png,svg,webmanifest}"],
    rollupFormat: "iife",
    buildPlugins: { vite: [catalogPlugin, { name: "quiet", config: () => ({ logLevel: "warn" }) }] },
  },
});

export default defineConfig({
  root: "web",
  plugins: [catalogPlugin, fallbackMessagesPlugin, sharedWorkers, release, serviceWorker],
  css: { modules: { generateScopedName: "[local]_[hash:base64:4]" } },
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The lists of chunks to preload would add about 3 KB to the entry. Stylesheets are still loaded with their chunk.
    modulePreload: false,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [startupChunks] },
        // The entry lists every stylesheet's filename, so a shared prefix compresses better than distinct names.
        assetFileNames: ({ names }) => `assets/${names[0]?.endsWith(".css") ? "style" : "[name]"}-[hash][extname]`,
      },
    },
  },
});
