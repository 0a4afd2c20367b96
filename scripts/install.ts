// Runs `npm ci` unless node_modules matches package-lock.json. Every npm script starts with this, so it imports no package.
import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export function installIfNeeded(directory: string): void {
  const stampFile = join(directory, "node_modules/.installed-from");
  const lockHash = hash("sha256", readFileSync(join(directory, "package-lock.json")));
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === lockHash) return;
  console.error("Installing packages ...");
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev --no-dry-run", {
    cwd: directory,
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(1);
  writeFileSync(stampFile, lockHash);
}

if (import.meta.main) {
  const root = join(import.meta.dirname, "..");
  // `npm install` runs `prepare` after it has installed everything, but `npm pack` runs it in a fresh clone too.
  const isInstalling = process.env.npm_lifecycle_event === "prepare" && existsSync(join(root, "node_modules/vite"));
  if (!isInstalling) installIfNeeded(root);
}
