// Moves stored data to an object of another class. The new object pulls it when it first starts.
import type { Database } from "./database.ts";
import type { ObjectClient } from "./rpc.ts";

/** All rows of a table, or one document. */
type Selection = { readonly table: string; readonly columns: string } | { readonly document: string };

export interface ExportRequest {
  readonly selection: Selection;
  readonly offset: number;
}

export interface RelocationApi {
  /** Returns up to `ROWS_PER_CALL` of the selected rows, from `offset`. */
  exportRows(request: ExportRequest): SqlStorageValue[][];
  deleteExported(selections: readonly Selection[]): void;
}

export interface ImportSource {
  readonly client: Pick<ObjectClient<RelocationApi>, "call">;
  /** `into` is the name of the table or document in the new object. */
  readonly copies: readonly { readonly selection: Selection; readonly into: string }[];
}

/** An RPC message holds at most 32 MiB. */
const ROWS_PER_CALL = 5000;

export function exportRows(database: Database, { selection, offset }: ExportRequest): SqlStorageValue[][] {
  if (!database.hasTable("table" in selection ? selection.table : "documents")) return [];
  const rows =
    "table" in selection
      ? database.queryAll(`SELECT ${selection.columns} FROM ${selection.table} LIMIT ? OFFSET ?`, ROWS_PER_CALL, offset)
      : database.queryAll("SELECT json FROM documents WHERE name = ?", selection.document);
  return rows.map(Object.values);
}

export function deleteExported(database: Database, selections: readonly Selection[]): void {
  if (!database.hasTable("documents")) return;
  database.commit(() => {
    for (const selection of selections) {
      if ("table" in selection) database.execute(`DROP TABLE IF EXISTS ${selection.table}`);
      else database.writeDocument(selection.document, undefined);
    }
  });
}

/** Returns whether `source` had any rows. `createTables` is called before each batch, so it must be idempotent. */
export async function importRows(database: Database, source: ImportSource, createTables: () => void): Promise<boolean> {
  let hasRows = false;
  for (const { selection, into } of source.copies) {
    for (let offset = 0, isComplete = false; !isComplete; offset += ROWS_PER_CALL) {
      const rows = await source.client.call("exportRows", { selection, offset });
      isComplete = rows.length < ROWS_PER_CALL;
      if (rows.length === 0) break;
      hasRows = true;
      database.commit(() => {
        createTables();
        for (const row of rows) {
          const [table, values] = "table" in selection ? [into, row] : ["documents", [into, ...row]];
          database.execute(`INSERT OR REPLACE INTO ${table} VALUES (${values.map(() => "?")})`, ...values);
        }
      });
    }
  }
  return hasRows;
}
