// A backup requests a pause through files in the data directory. That requires write access to it, and works from
// outside a container. Only one process can unlink a file, which resolves every race.
import { existsSync, renameSync, rmSync, unlinkSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { UserError } from "../errors.ts";

const REQUEST_FILE = "baize.pause";
const GRANT_FILE = "baize.paused";
const GRANT_TIMEOUT_MS = 10_000;
/** Shorter than the client's socket timeout. */
const MAX_PAUSE_MS = 5000;
const POLL_INTERVAL_MS = 5;

function tryUnlink(file: string): boolean {
  try {
    unlinkSync(file);
    return true;
  } catch {
    return false;
  }
}

/** Server side: suspends workerd for each request until `stopSignal` aborts. Windows has no SIGSTOP. */
export function servePauseRequests(
  dataDirectory: string,
  sendSignal: (name: NodeJS.Signals) => void,
  stopSignal: AbortSignal,
): void {
  if (process.platform === "win32") return;
  const [requestFile, grantFile] = [join(dataDirectory, REQUEST_FILE), join(dataDirectory, GRANT_FILE)];
  let isPaused = false;

  async function pauseRuntime(): Promise<void> {
    isPaused = true;
    sendSignal("SIGSTOP");
    try {
      renameSync(requestFile, grantFile);
      const deadline = Date.now() + MAX_PAUSE_MS;
      while (existsSync(grantFile) && Date.now() < deadline && !stopSignal.aborted) await sleep(POLL_INTERVAL_MS);
    } finally {
      tryUnlink(grantFile);
      sendSignal("SIGCONT");
      isPaused = false;
    }
  }

  for (const stale of [requestFile, grantFile]) rmSync(stale, { force: true });
  watch(dataDirectory, { signal: stopSignal }, () => {
    // The rename fails if the backup has timed out and withdrawn its request.
    if (!isPaused && existsSync(requestFile)) pauseRuntime().catch(() => undefined);
  });
}

/** Backup side: runs `callback` while the server that uses `dataDirectory` is suspended. */
export async function runWhilePaused(dataDirectory: string, callback: () => void): Promise<void> {
  const [requestFile, grantFile] = [join(dataDirectory, REQUEST_FILE), join(dataDirectory, GRANT_FILE)];
  writeFileSync(requestFile, "");
  const deadline = Date.now() + GRANT_TIMEOUT_MS;
  while (existsSync(requestFile)) {
    if (Date.now() > deadline && tryUnlink(requestFile))
      throw new UserError(
        `The process that uses ${dataDirectory} did not pause for the backup. Stop it, and try again.`,
      );
    await sleep(POLL_INTERVAL_MS);
  }
  let wasStillPaused = false;
  try {
    callback();
  } finally {
    wasStillPaused = tryUnlink(grantFile);
  }
  if (!wasStillPaused)
    throw new UserError(`Copying took over ${MAX_PAUSE_MS} ms, the maximum pause. Try again under less load.`);
}
