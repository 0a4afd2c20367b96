import { assertDiskSpace } from "./disk.ts";

type Row = Record<string, SqlStorageValue>;

/** An object's SQLite database: its own tables, and named JSON documents of one row each. */
export class Database {
  readonly #storage: DurableObjectStorage;
  readonly #onTransactionEnd: (isCommitted: boolean) => void;
  #isInTransaction = false;

  constructor(storage: DurableObjectStorage, onTransactionEnd: (isCommitted: boolean) => void) {
    this.#storage = storage;
    this.#onTransactionEnd = onTransactionEnd;
  }

  get sizeBytes(): number {
    return this.#storage.sql.databaseSize;
  }

  /** Runs `write` atomically, or throws if the disk is full. A nested call joins the outer transaction. */
  commit<Value>(write: () => Value): Value {
    if (this.#isInTransaction) return write();
    assertDiskSpace();
    let isCommitted = false;
    this.#isInTransaction = true;
    try {
      const value = this.#storage.transactionSync(write);
      isCommitted = true;
      return value;
    } finally {
      this.#isInTransaction = false;
      this.#onTransactionEnd(isCommitted);
    }
  }

  /** Runs a statement that writes. Outside `commit` it is atomic by itself, and saves the savepoint. */
  execute(statement: string, ...values: unknown[]): void {
    assertDiskSpace();
    this.#storage.sql.exec(statement, ...values);
  }

  /** Reads the whole result, since a table can't be dropped while a cursor is open. */
  queryAll<Result extends Row>(query: string, ...values: unknown[]): Result[] {
    return this.#storage.sql.exec<Result>(query, ...values).toArray();
  }

  queryFirst<Result extends Row>(query: string, ...values: unknown[]): Result | undefined {
    return this.queryAll<Result>(query, ...values)[0];
  }

  hasTable(name: string): boolean {
    return this.queryFirst("SELECT 1 FROM sqlite_master WHERE name = ?", name) !== undefined;
  }

  createDocumentTable(): void {
    this.execute("CREATE TABLE IF NOT EXISTS documents (name TEXT PRIMARY KEY, json TEXT) WITHOUT ROWID");
  }

  readDocumentJson(name: string): string | undefined {
    return this.queryFirst<{ json: string }>("SELECT json FROM documents WHERE name = ?", name)?.json;
  }

  /** `Value` is the type that was passed to `writeDocument` for this `name`. */
  readDocument<Value>(name: string): Value | undefined {
    const json = this.readDocumentJson(name);
    return json === undefined ? undefined : JSON.parse(json);
  }

  requireDocument<Value>(name: string): Value {
    const value = this.readDocument<Value>(name);
    if (value === undefined) throw new Error(`The document ${name} is missing`);
    return value;
  }

  /** Returns the documents named `<kind>:…`. */
  listDocuments<Value>(kind: string): Value[] {
    const query = "SELECT json FROM documents WHERE name > ?1 || ':' AND name < ?1 || ';'";
    return this.queryAll<{ json: string }>(query, kind).map(({ json }) => JSON.parse(json));
  }

  /** Deletes the document if `value` is undefined. */
  writeDocument(name: string, value: unknown): void {
    const upsert = "INSERT INTO documents VALUES (?1, ?2) ON CONFLICT (name) DO UPDATE SET json = ?2";
    if (value === undefined) this.execute("DELETE FROM documents WHERE name = ?", name);
    else this.execute(upsert, name, JSON.stringify(value));
  }
}
