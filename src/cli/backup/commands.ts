import { once } from "node:events";
import { createReadStream, existsSync, mkdtempDisposableSync, mkdtempSync, renameSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { acquireDataDirectory, tryLockDirectory } from "../data-directory.ts";
import { compactDatabases, listClassDirectories, listDatabases, passesIntegrityCheck } from "../databases.ts";
import { getErrorCode, UserError } from "../errors.ts";
import { createArchive, extractArchive } from "./archive.ts";
import { Mirror } from "./mirror.ts";
import { runWhilePaused } from "./pause.ts";

const GZIP_MAGIC_HEX = "1f8b";
/** Prefix of a staging directory. It is on the destination's file system, so that a rename out of it is atomic. */
const STAGING_PREFIX = ".baize-";

/** Whether `file` is absent, empty or gzipped. Any other file was probably named by mistake. */
async function canOverwrite(file: string): Promise<boolean> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return !stats || stats.isFile();
  const [magic] = await once(createReadStream(file, { end: 1, encoding: "hex" }), "data");
  return magic === GZIP_MAGIC_HEX;
}

/** Copies a crash-consistent snapshot of all databases, so that no result is marked delivered in one and missing from another. */
async function copySnapshot(dataDirectory: string, target: string): Promise<void> {
  const mirror = new Mirror(dataDirectory, target);
  const isServerStopped = tryLockDirectory(dataDirectory);
  mirror.update();
  if (isServerStopped) return;
  // The first pass may be slow. A second one minimizes what is left to copy during the pause.
  mirror.update();
  await runWhilePaused(dataDirectory, () => mirror.update());
}

export async function runBackup(file: string, dataDirectory: string): Promise<void> {
  if (!existsSync(dataDirectory) || listClassDirectories(dataDirectory).length === 0)
    throw new UserError(`${dataDirectory} is not a data directory of Baize.`);
  if (!(await canOverwrite(file))) throw new UserError(`${file} exists, and is not a backup. Choose another name.`);
  using staging = mkdtempDisposableSync(join(dirname(file), STAGING_PREFIX));
  await copySnapshot(dataDirectory, staging.path);
  compactDatabases(staging.path);
  const databases = listDatabases(staging.path);
  const corrupt = databases.filter((name) => !passesIntegrityCheck(join(staging.path, name)));
  const archiveFile = join(staging.path, "backup");
  await createArchive(staging.path, archiveFile);
  renameSync(archiveFile, file);
  console.log(`Backed up ${databases.length} databases to ${file}`);
  if (corrupt.length > 0)
    throw new UserError(`These databases were already corrupt, and were copied unchanged: ${corrupt.join(", ")}`);
}

function moveClassDirectories(source: string, target: string): void {
  for (const name of listClassDirectories(source)) renameSync(join(source, name), join(target, name));
}

export async function runRestore(file: string, dataPath: string): Promise<void> {
  if (!existsSync(file)) throw new UserError(`There is no file ${file}.`);
  const dataDirectory = acquireDataDirectory(dataPath);
  using staging = mkdtempDisposableSync(join(dataDirectory, STAGING_PREFIX));
  const createdAt = await extractArchive(file, staging.path).catch((error: unknown) => {
    if (["ENOSPC", "EACCES", "EISDIR"].includes(getErrorCode(error))) throw error;
    const cause = error instanceof Error ? error.message : error;
    throw new UserError(`${file} is damaged or is no backup (${cause}). Nothing was changed.`);
  });
  if (listClassDirectories(dataDirectory).length > 0) {
    const previousDirectory = mkdtempSync(join(dataDirectory, "before-restore-"));
    moveClassDirectories(dataDirectory, previousDirectory);
    console.log(`The previous data is now in ${previousDirectory}`);
  }
  moveClassDirectories(staging.path, dataDirectory);
  console.log(`Restored ${dataDirectory} as it was at ${createdAt}`);
}
