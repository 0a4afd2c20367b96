import { closeSync, existsSync, openSync, readdirSync, readSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { log } from "./log.ts";

/** A database with no table is at most one page. */
const EMPTY_BYTES = 4096;
/** Offsets of the page count and the freelist count in SQLite's header, which is faster to read than to open the database. */
const HEADER = { bytes: 40, pageCountOffset: 28, freePageCountOffset: 36 };

/** Returns the names of the directories in `dataDirectory` that workerd creates, one for each Durable Object class. */
export function listClassDirectories(dataDirectory: string): string[] {
  const entries = readdirSync(dataDirectory, { withFileTypes: true }).filter((entry) => !entry.isFile());
  return entries.map(({ name }) => name).filter((name) => /^baize-[A-Z]\w*$/.test(name));
}

/** Returns the database of each object and the alarm database of each class, as paths relative to `dataDirectory`. */
export function listDatabases(dataDirectory: string): string[] {
  return listClassDirectories(dataDirectory)
    .flatMap((directory) => readdirSync(join(dataDirectory, directory)).map((file) => `${directory}/${file}`))
    .filter((file) => file.endsWith(".sqlite"));
}

function executeScript(file: string, script: string): void {
  using database = new DatabaseSync(file);
  database.exec(script);
}

export function passesIntegrityCheck(file: string): boolean {
  try {
    using database = new DatabaseSync(file);
    return database.prepare("PRAGMA quick_check").get()?.quick_check === "ok";
  } catch {
    return false;
  }
}

/** Whether over a quarter of the pages of `file` are free. A finished match frees most, and workerd never truncates a file. */
function needsVacuum(file: string): boolean {
  const header = Buffer.alloc(HEADER.bytes);
  const descriptor = openSync(file, "r");
  readSync(descriptor, header);
  closeSync(descriptor);
  return header.readUInt32BE(HEADER.freePageCountOffset) > header.readUInt32BE(HEADER.pageCountOffset) / 4;
}

/** Checkpoints and vacuums each database in `dataDirectory`, and deletes the empty ones. No workerd may have them open. */
export function compactDatabases(dataDirectory: string): void {
  for (const name of listDatabases(dataDirectory)) {
    const file = join(dataDirectory, name);
    try {
      if (existsSync(`${file}-wal`)) executeScript(file, "PRAGMA wal_checkpoint(TRUNCATE)");
      if (statSync(file).size <= EMPTY_BYTES && !existsSync(`${file}-wal`)) rmSync(file);
      else if (needsVacuum(file)) executeScript(file, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
    } catch (error) {
      log("error", "not-made-whole", `${name}: ${error}`);
    }
  }
}
