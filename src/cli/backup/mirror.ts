import { constants, copyFileSync, mkdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { listDatabases } from "../databases.ts";
import { getErrorCode } from "../errors.ts";

/** A file modified within this interval can be modified again without a change of its mtime. */
const MTIME_RESOLUTION_MS = 50;

/** Returns undefined if `file` is absent, or was modified within `MTIME_RESOLUTION_MS`. */
function getFileVersion(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && Date.now() - stats.mtimeMs > MTIME_RESOLUTION_MS
    ? `${stats.ino} ${stats.size} ${stats.mtimeMs}`
    : undefined;
}

/** Copies the databases of `source` to `target` as plain files, so that it takes no SQLite lock from a running server. */
export class Mirror {
  readonly #source: string;
  readonly #target: string;
  readonly #versions = new Map<string, string | undefined>();

  constructor(source: string, target: string) {
    this.#source = source;
    this.#target = target;
  }

  /** Copies the files modified since the last call. The copy is consistent if none is modified during this call. */
  update(): void {
    for (const name of listDatabases(this.#source).flatMap((database) => [database, `${database}-wal`])) {
      const version = getFileVersion(join(this.#source, name));
      if (version === undefined || version !== this.#versions.get(name)) this.#copyFile(name);
      this.#versions.set(name, version);
    }
  }

  #copyFile(name: string): void {
    const targetFile = join(this.#target, name);
    mkdirSync(dirname(targetFile), { recursive: true });
    try {
      copyFileSync(join(this.#source, name), targetFile, constants.COPYFILE_FICLONE);
    } catch (error) {
      if (getErrorCode(error) !== "ENOENT") throw error;
      rmSync(targetFile, { force: true });
    }
  }
}
