import { createHash } from "node:crypto";
import { existsSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { InlineConfig } from "vite";

export const ROOT = join(import.meta.dirname, "..");
export const DIST = join(ROOT, "dist");

const SOURCES = [
  "src/**/*",
  "web/**/*",
  "scripts/build.ts",
  "scripts/i18n/*",
  "scripts/shared-workers.ts",
  "scripts/startup-chunks.ts",
  "vite.config.ts",
  "wrangler.toml",
  "package-lock.json",
];
const STAMP_FILE = join(DIST, ".built-from");

function createBundleConfig(input: Record<string, string>, outDir: string, ssr?: InlineConfig["ssr"]): InlineConfig {
  return {
    configFile: false,
    root: ROOT,
    logLevel: "warn",
    ssr,
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      target: "es2023",
      rolldownOptions: {
        input,
        external: ["cloudflare:workers"],
        // workerd loads the worker as a single module.
        output: ssr ? { codeSplitting: false } : { chunkFileNames: "chunks/[name]-[hash].js" },
      },
    },
  };
}

export function createWorkerConfig(worker = "src/self-hosted.ts", outDir = DIST): InlineConfig {
  return createBundleConfig({ worker }, outDir, { target: "webworker", noExternal: true });
}

/** `baize serve` takes its bindings from wrangler.toml, so that it can't drift from a deployment. */
async function writeBindings(): Promise<void> {
  process.loadEnvFile(join(ROOT, "scripts/no-telemetry.env"));
  const { experimental_readRawConfig } = await import("wrangler");
  const { rawConfig } = experimental_readRawConfig({ config: join(ROOT, "wrangler.toml") });
  const { compatibility_date, compatibility_flags, assets, durable_objects, ratelimits } = rawConfig;
  writeFileSync(
    join(DIST, "worker.json"),
    JSON.stringify({ compatibility_date, compatibility_flags, assets, durable_objects, ratelimits }),
  );
}

function hashSources(): string {
  const files = globSync(SOURCES, { cwd: ROOT, exclude: ["**/*.tsbuildinfo"] }).sort();
  const hash = createHash("sha256");
  for (const file of files.filter((name) => statSync(join(ROOT, name)).isFile()))
    hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest("hex");
}

/** Builds the page, the worker, the command and the exports into `dist`, unless they are up to date. */
export async function buildIfNeeded(): Promise<void> {
  const sourceHash = hashSources();
  if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, "utf8") === sourceHash) return;
  // A test runner sets this to "test", which would give a development build.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  rmSync(DIST, { recursive: true, force: true });
  await build({ configFile: join(ROOT, "vite.config.ts"), root: join(ROOT, "web"), logLevel: "warn" });
  await build(createWorkerConfig());
  await build(
    createBundleConfig(
      {
        cli: "src/cli/main.ts",
        client: "src/client/index.ts",
        engine: "src/engine/index.ts",
        bots: "src/bot-kit/index.ts",
      },
      DIST,
    ),
  );
  await writeBindings();
  writeFileSync(STAMP_FILE, sourceHash);
}

if (import.meta.main) await buildIfNeeded();
