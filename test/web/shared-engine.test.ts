import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { build, type Rolldown } from "vite";
import { beforeAll, expect, test, vi } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const WORKER_ENTRIES = ["web/features/offline/host/worker.ts", "web/features/replay/review/worker.ts"];
const ENGINE_ENTRIES = ["src/engine/blind-run/index.ts", "src/engine/canasta/index.ts"];

let output: Rolldown.RolldownOutput["output"];
let chunks: Rolldown.OutputChunk[];

beforeAll(async () => {
  vi.stubEnv("NODE_ENV", "production");
  await using outputDirectory = await mkdtempDisposable(join(tmpdir(), "baize-bundle-"));
  ({ output } = await build({
    configFile: join(ROOT, "vite.config.ts"),
    root: join(ROOT, "web"),
    logLevel: "error",
    build: { outDir: outputDirectory.path },
  }));
  chunks = output.filter((file) => file.type === "chunk");
  return () => vi.unstubAllEnvs();
});

function getModulePaths(chunk: Rolldown.OutputChunk): string[] {
  return chunk.moduleIds.map((id) => relative(ROOT, id).replaceAll("\\", "/"));
}

/** Returns the paths of all modules that load with the chunk that contains `modulePath`. */
function getLoadedModulePaths(modulePath: string): string[] {
  const loadedChunks = new Set(chunks.filter((chunk) => getModulePaths(chunk).includes(modulePath)));
  expect(loadedChunks.size, `chunks that contain ${modulePath}`).toBe(1);
  for (const { imports } of loadedChunks) {
    for (const chunk of chunks.filter(({ fileName }) => imports.includes(fileName))) loadedChunks.add(chunk);
  }
  return [...loadedChunks].flatMap(getModulePaths);
}

test("every script is a chunk of one build, and no module is in two chunks", () => {
  // Vite emits a separately bundled worker as an asset.
  const scriptAssets = output.filter(({ type, fileName }) => type === "asset" && fileName.endsWith(".js"));
  expect(scriptAssets.map(({ fileName }) => fileName)).toEqual([]);
  const modulePaths = chunks.flatMap(getModulePaths);
  expect(modulePaths.filter((path, index) => modulePaths.indexOf(path) !== index)).toEqual([]);
});

test.each(WORKER_ENTRIES)("%s imports the shared engine", (entry) => {
  expect(getLoadedModulePaths(entry)).toEqual(expect.arrayContaining(ENGINE_ENTRIES));
});

test.each(WORKER_ENTRIES)("%s loads no module that needs a DOM", (entry) => {
  const domModules = getLoadedModulePaths(entry).filter((path) => /^web\/(app|kit)\/|\/preact\/|\.css$/.test(path));
  expect(domModules).toEqual([]);
});

test.each(["web/app/main.ts", "web/features/replay/record-check.tsx"])("%s loads an engine only on demand", (entry) => {
  expect(getLoadedModulePaths(entry).filter((path) => ENGINE_ENTRIES.includes(path))).toEqual([]);
});
