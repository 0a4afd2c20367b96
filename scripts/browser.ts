// Provides Chromium and a running server to the browser tests, the benchmarks and the screenshots.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { buildIfNeeded, DIST } from "./build.ts";

export const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

/** Returns the path of the first of `names` that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const directories = process.env.PATH?.split(delimiter) ?? [];
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

function findChromium(): string | undefined {
  return process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
}

function runAptGet(...args: string[]): boolean {
  const command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", ...args];
  const [program = "", ...rest] = process.getuid?.() === 0 ? command : ["sudo", "-n", ...command];
  return spawnSync(program, rest, { stdio: ["ignore", "ignore", "inherit"] }).status === 0;
}

/** Installs `packages` with apt-get. Does nothing on other systems, or if sudo needs a password. */
export function installFromDebian(...packages: string[]): void {
  if (!existsSync("/etc/debian_version")) return;
  console.error(`Installing Debian's ${packages.join(", ")} ...`);
  if (runAptGet("update")) runAptGet("install", "-y", "--no-install-recommends", ...packages);
}

/** Returns the path of Chromium, after installing Debian's if there is none. */
export function ensureChromium(): string {
  if (!findChromium()) installFromDebian("chromium", "fonts-liberation");
  const path = findChromium();
  if (path) return path;
  console.error("Install Chromium (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of Chrome.");
  process.exit(1);
}

/** Runs `callback` against `baize serve` on a free port, with a temporary data directory. */
export async function withServer<Result>(callback: (url: string) => Promise<Result>): Promise<Result> {
  await buildIfNeeded();
  const dataDirectory = mkdtempSync(join(tmpdir(), "baize-"));
  const args = [join(DIST, "cli.js"), "serve", "--port", "0", "--data", dataDirectory, "--no-rate-limit"];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\/\/[\w.:]+/.exec(line)?.[0];
      if (url) return await callback(url);
    }
    throw new Error("The server stopped before it was ready.");
  } finally {
    server.kill();
    await exited;
    rmSync(dataDirectory, { recursive: true, force: true });
  }
}
