import { cpSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { createWorkerConfig, DIST } from "../scripts/build.ts";
import { startWorkerd } from "../src/cli/workerd.ts";
import { findWorkerdChild, type RunningServer } from "./processes.ts";

/** Runs the worker `name` of `bench/workers` with Baize's runtime, bindings and storage. */
export async function startBenchWorker(name: string, directory: string): Promise<RunningServer> {
  const buildDirectory = join(directory, "build");
  for (const file of ["worker.json", "web/_headers"]) cpSync(join(DIST, file), join(buildDirectory, file));
  await build(createWorkerConfig(`bench/workers/${name}.ts`, buildDirectory));
  const workerd = await startWorkerd({
    build: buildDirectory,
    data: directory,
    host: "127.0.0.1",
    port: 0,
    vars: { RATE_LIMITS: "off" },
  });
  return { url: `http://127.0.0.1:${workerd.port}`, pid: findWorkerdChild(process.pid) ?? 0, stop: workerd.stop };
}
