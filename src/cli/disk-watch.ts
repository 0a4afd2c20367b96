import { randomBytes } from "node:crypto";
import { rm, statfs, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorCode } from "./errors.ts";
import { log } from "./log.ts";

const MIB = 1024 * 1024;
const POLL_INTERVAL_MS = 100;

/**
 * Polls the free space of `dataDirectory` until `signal` aborts. A write to a full disk resets its object and drops its
 * sockets, so `setDiskFull(true)` makes the worker refuse writes shortly before. The reserve file is deleted
 * then, because SQLite needs some space even to read.
 */
export async function watchDisk(
  dataDirectory: string,
  setDiskFull: (full: boolean) => Promise<void>,
  signal: AbortSignal,
): Promise<void> {
  const reserveFile = join(dataDirectory, "baize.reserve");
  let state: "full" | "free" | undefined;

  async function checkFreeSpace(): Promise<void> {
    const { bavail, blocks, bsize } = await statfs(dataDirectory);
    const freeBytes = bavail * bsize;
    const marginBytes = Math.min(16 * MIB, (blocks * bsize) / 16);
    const reserveBytes = Math.min(2 * MIB, 2 * marginBytes);
    const isFull = freeBytes < (state === "free" ? marginBytes : 1.25 * marginBytes + reserveBytes);
    if (state === (isFull ? "full" : "free")) return;
    if (isFull) {
      // The worker is notified first, or it would accept writes into the space of the reserve.
      await setDiskFull(true).finally(() => rm(reserveFile, { force: true }));
      log("error", "disk-full", `${Math.floor(freeBytes / 1024)} KiB are free. Changes are refused until more is.`);
    } else {
      // Random bytes, because the file system may compress.
      await writeFile(reserveFile, randomBytes(Math.floor(reserveBytes)));
      if (state === "full") {
        await setDiskFull(false);
        log("info", "disk-free");
      }
    }
    state = isFull ? "full" : "free";
  }

  let lastErrorCode = "";
  while (!signal.aborted) {
    await checkFreeSpace().catch((error: unknown) => {
      if (getErrorCode(error) !== lastErrorCode) log("error", "disk-unwatched", getErrorCode(error));
      lastErrorCode = getErrorCode(error);
    });
    await sleep(POLL_INTERVAL_MS);
  }
  await rm(reserveFile, { force: true });
}
