// A backup is a gzipped tar file of checkpointed databases, with a manifest of their hashes.
import { createHash } from "node:crypto";
import { createReadStream, createWriteStream, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { isDeepStrictEqual } from "node:util";
import { createGunzip } from "node:zlib";
import { create, extract } from "tar";
import { listDatabases } from "../databases.ts";

const MANIFEST_FILE = "baize-backup.json";
const FORMAT = 1;

function hashDatabases(directory: string): Record<string, string> {
  const hashFile = (name: string): string =>
    createHash("sha256")
      .update(readFileSync(join(directory, name)))
      .digest("hex");
  return Object.fromEntries(listDatabases(directory).map((name) => [name, hashFile(name)]));
}

export async function createArchive(directory: string, file: string): Promise<void> {
  const sha256 = hashDatabases(directory);
  writeFileSync(join(directory, MANIFEST_FILE), JSON.stringify({ format: FORMAT, madeAt: new Date(), sha256 }));
  const archive = create({ cwd: directory, gzip: true, portable: true }, [MANIFEST_FILE, ...Object.keys(sha256)]);
  await pipeline(archive, createWriteStream(file, { mode: 0o600, flush: true }));
}

/** Extracts `file` into the empty `directory`, and returns the backup's creation time. Throws if it is truncated or modified. */
export async function extractArchive(file: string, directory: string): Promise<string> {
  // tar's own decompression accepts a truncated gzip trailer, so zlib checks the whole file first.
  await pipeline(createReadStream(file), createGunzip(), new Writable({ write: (_chunk, _encoding, done) => done() }));
  await extract({
    file,
    cwd: directory,
    strict: true,
    preserveOwner: false,
    filter: (_path, entry) => entry.type === "File",
  });
  if (!existsSync(join(directory, MANIFEST_FILE))) throw new Error(`it contains no ${MANIFEST_FILE}`);
  const { format, madeAt, sha256 } = JSON.parse(readFileSync(join(directory, MANIFEST_FILE), "utf8"));
  if (format !== FORMAT) throw new Error(`its format is ${format}, and this release reads ${FORMAT}`);
  if (!isDeepStrictEqual(hashDatabases(directory), sha256))
    throw new Error(`its databases do not match the hashes in ${MANIFEST_FILE}`);
  return String(madeAt);
}
