// Builds the contents of the published package: the bundles, and the type declarations of its exports.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { buildIfNeeded, ROOT } from "./build.ts";

await buildIfNeeded();
execFileSync(
  process.execPath,
  [join(ROOT, "node_modules/typescript/bin/tsc"), "-p", join(ROOT, "scripts/tsconfig.types.json")],
  { stdio: "inherit" },
);
