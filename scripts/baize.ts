// The `baize` command, from a checkout: builds it, then runs it.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "./build.ts";

// A child process, so that the server does not retain the bundler's memory.
execFileSync(process.execPath, [join(ROOT, "scripts/build.ts")], { stdio: "inherit" });
// npm runs scripts in the project root, but path arguments are relative to the caller's working directory.
process.chdir(process.env.INIT_CWD ?? ".");
await import(pathToFileURL(join(DIST, "cli.js")).href);
