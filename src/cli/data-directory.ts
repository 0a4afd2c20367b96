import { mkdirSync, mkdtempSync, realpathSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { getErrorCode, UserError } from "./errors.ts";

const SQLITE_BUSY = 5;

/** Creates `directory` if necessary, checks that it is writable, and returns its real path. */
function ensureWritable(directory: string): string {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    rmdirSync(mkdtempSync(join(directory, ".probe-")));
    return realpathSync(directory);
  } catch (error) {
    throw new UserError(`Can't write to ${directory} (${getErrorCode(error)}). Choose another directory with --data.`);
  }
}

/**
 * Locks `directory` until this process exits, and returns false if another process holds the lock. It is an operating
 * system file lock, which SQLite takes portably: it is independent of the path and the user, and a crash releases it.
 */
export function tryLockDirectory(directory: string): boolean {
  try {
    // Defensive mode ignores `journal_mode = OFF`, and would leave a journal file beside the lock.
    const lock = new DatabaseSync(join(directory, "baize.lock"), { defensive: false });
    process.once("exit", () => lock.close());
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return true;
  } catch (error) {
    if (error instanceof Error && "errcode" in error && error.errcode === SQLITE_BUSY) return false;
    throw new UserError(`Can't lock ${directory} (${error}). Choose another directory with --data.`);
  }
}

/** Creates and locks the data directory at `path`, and returns its real path. */
export function acquireDataDirectory(path: string): string {
  const directory = ensureWritable(path);
  if (tryLockDirectory(directory)) return directory;
  throw new UserError(`Another Baize server is using ${directory}. Stop it, or choose another directory with --data.`);
}
