import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildIfNeeded } from "../scripts/build.ts";

/** Builds the project, and runs `callback` with a temporary directory. */
export async function withTemporaryDirectory<Result>(
  callback: (directory: string) => Promise<Result>,
): Promise<Result> {
  await buildIfNeeded();
  const directory = mkdtempSync(join(tmpdir(), "baize-bench-"));
  return callback(directory).finally(() => rmSync(directory, { recursive: true, force: true }));
}
