import { globSync, mkdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";

// Access to the databases of objects, for use while their server is stopped.

const getRoomDirectory = (data) => join(data, "baize-Room");

/** Calls `use` with the database of room `code` in the directory `data`, and its file name. */
export function withRoomFile(data, code, use) {
  for (const file of globSync(join(getRoomDirectory(data), "*.sqlite"))) {
    const database = new DatabaseSync(file);
    try {
      const isRoom = database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'journal'").get();
      if (isRoom && database.prepare("SELECT 1 FROM journal WHERE room ->> 'code' = ?").get(code))
        return use(database, basename(file));
    } finally {
      database.close();
    }
  }
  throw new Error(`No file holds room ${code}`);
}

/** Returns every table and index that the object created. A blob is encoded as `{hex}`. */
function dumpDatabase(database) {
  const schemaQuery = database.prepare(
    "SELECT type, name, sql FROM sqlite_master WHERE sql NOT NULL AND name NOT GLOB '_*'",
  );
  const encodeValue = (value) => (value instanceof Uint8Array ? { hex: Buffer.from(value).toString("hex") } : value);
  const readRows = (name) => database.prepare(`SELECT * FROM ${name}`).all();
  return schemaQuery.all().map(({ type, name, sql }) => ({
    name,
    sql,
    rows: type === "table" ? readRows(name).map((row) => Object.values(row).map(encodeValue)) : [],
  }));
}

function restoreDatabase(file, tables, finalStatement = "") {
  mkdirSync(dirname(file), { recursive: true });
  const database = new DatabaseSync(file);
  const decodeValue = (value) => (value?.hex === undefined ? value : Buffer.from(value.hex, "hex"));
  database.exec("BEGIN");
  for (const { name, sql, rows } of tables) {
    database.exec(sql);
    for (const row of rows)
      database.prepare(`INSERT INTO ${name} VALUES (${row.map(() => "?")})`).run(...row.map(decodeValue));
  }
  database.exec(`${finalStatement}; COMMIT`);
  database.close();
}

export function dumpRoom(data, code) {
  return withRoomFile(data, code, (database, file) => ({ file, tables: dumpDatabase(database) }));
}

export function restoreRoom(data, { file, tables }) {
  // Resets `changedAt`, so that the room does not expire however old the dump is.
  const resetIdleTime = `UPDATE journal SET room = json_set(room, '$.changedAt', ${Date.now()})`;
  restoreDatabase(join(getRoomDirectory(data), file), tables, resetIdleTime);
}

/** Dumps every object of every class in the directory `data`. */
export function dumpDirectory(data) {
  const objects = globSync("baize-*/*.sqlite", { cwd: data }).flatMap((file) => {
    const database = new DatabaseSync(join(data, file));
    const tables = dumpDatabase(database);
    database.close();
    return tables.length > 0 ? { file, tables } : [];
  });
  return { dumpedAt: Date.now(), objects };
}

/**
 * Restores a dump with each millisecond timestamp shifted by the dump's age, so that nothing has
 * expired.
 */
export function restoreDirectory(data, { dumpedAt, objects }) {
  const age = Date.now() - dumpedAt;
  const shiftTime = (time) => (Math.abs(time - dumpedAt) < 1000 * 86_400_000 ? Number(time) + age : time);
  const text = JSON.stringify(objects).replace(/(?<=[:,[])\d{13}(?=[,\]}])/g, shiftTime);
  for (const { file, tables } of JSON.parse(text)) restoreDatabase(join(data, file), tables);
}
