import { DurableObject } from "cloudflare:workers";
import { ApiError, createError } from "../../protocol/errors.ts";
import { Outbox, type OutboxEntry } from "../../runtime/outbox.ts";
import type { Env } from "../env.ts";
import { reportFailedDelivery } from "../telemetry.ts";
import { Alarm } from "./alarm.ts";
import { Database } from "./database.ts";
import { logError } from "./log.ts";
import { deleteExported, type ExportRequest, exportRows, type ImportSource, importRows } from "./relocation.ts";
import type { RpcResult } from "./rpc.ts";

export interface StorageSchema<Message> {
  /** The format that this release writes. An object with a higher one is left untouched. */
  readonly format: number;
  /** The statements that create the tables of a new object. */
  readonly tables?: string;
  /** `migrations[n]` converts format `n` to `n + 1`. All that are needed run in one transaction. */
  readonly migrations?: Readonly<Record<number, (database: Database, outbox: Outbox<Message>) => void>>;
  /** Returns the format of data that has no `label` document, or undefined if the object holds none. */
  readUnlabelledFormat?(database: Database): number | undefined;
}

/** The `label` document, which marks an object as created. */
interface Label {
  readonly format: number;
  /** The copy of its data in the `ImportSource` has not been deleted yet. */
  readonly hasSourceCopy?: true;
}

/** `absent`: never created, or deleted. `newer`: stored by a later release. */
export type ObjectStatus = "absent" | "ready" | "newer";

/**
 * The lifecycle of every Durable Object: versioned storage, commits, the alarm, the outbox and RPC. Any name yields an
 * object, so nothing is written before `createStorage`.
 */
export abstract class BaseObject<Message = never> extends DurableObject<Env> {
  protected abstract readonly schema: StorageSchema<Message>;

  protected readonly database = new Database(this.ctx.storage, (isCommitted) => {
    if (!isCommitted) this.outbox.invalidate();
    else if (!this.#alarm.isRunning) this.scheduleAlarm();
  });

  protected readonly outbox: Outbox<Message> = new Outbox({
    now: () => Date.now(),
    readPages: () => this.database.listDocuments("outbox"),
    writePage: (pageIndex, page) => this.database.writeDocument(`outbox:${pageIndex}`, page),
    commit: (write) => this.database.commit(write),
    deliver: (entry, signal) => this.deliver(entry, signal),
    onFailure: ({ id }, error, retryAt) => {
      logError({ code: "not-delivered", during: id }, error);
      reportFailedDelivery(id, retryAt);
    },
  });

  readonly #alarm = new Alarm(this.ctx.storage);
  /** Undefined until loading has succeeded. */
  #status: ObjectStatus | undefined;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(async () => {
      // After this `await`, the fields of the subclass are initialised.
      await this.#alarm.load();
      await this.#relocateData();
    });
  }

  /** The one RPC entry point: see `ObjectClient`. */
  async invoke(method: string, args: readonly unknown[]): Promise<RpcResult<unknown>> {
    try {
      if (this.load() === "newer") throw createError("newer-release");
      const target: unknown = Reflect.get(this, method);
      if (typeof target !== "function") throw new Error(`Unknown RPC method "${method}"`);
      return { value: await target.apply(this, args) };
    } catch (error) {
      if (error instanceof ApiError) return { error: error.refusal };
      throw error;
    }
  }

  override alarm(): Promise<void> {
    return this.#alarm.run(async () => {
      if (this.load() !== "ready") return;
      try {
        this.onAlarm();
      } finally {
        await this.outbox.dispatch();
      }
      if (this.#isDisposable()) await this.#deleteStorage();
      else this.scheduleAlarm();
    });
  }

  exportRows(request: ExportRequest): SqlStorageValue[][] {
    return exportRows(this.database, request);
  }

  deleteExported(selections: readonly ExportRequest["selection"][]): void {
    deleteExported(this.database, selections);
  }

  /** Reads the stored state into memory, after any migration. Returns `newer` if it can't be understood. */
  protected onLoad(): "newer" | undefined {
    return undefined;
  }

  /** Does the work that is due by `getDeadline`. It may be called early, and more than once. */
  protected onAlarm(): void {}

  /** Returns the time at which `onAlarm` is next needed. It is read after every commit. */
  protected getDeadline(): number {
    return Number.POSITIVE_INFINITY;
  }

  /** Once this returns true and the outbox is empty, the storage is deleted. */
  protected isDeleted(): boolean {
    return false;
  }

  /** Releases in-memory state just before the storage is deleted. */
  protected onDelete(): void {}

  /** Rejects if the entry must be retried. */
  protected deliver({ id }: OutboxEntry<Message>, _signal: AbortSignal): Promise<unknown> {
    return Promise.reject(new Error(`Outbox entry ${id} belongs to a class that sends no messages`));
  }

  /** Returns the object of another class in which an earlier release stored this one's data. */
  protected getImportSource(): ImportSource | undefined {
    return undefined;
  }

  protected get exists(): boolean {
    return this.#status === "ready";
  }

  /** Migrates and loads the storage on the first call. A failure is thrown, and the next call tries again. */
  protected load(): ObjectStatus {
    if (this.#status) return this.#status;
    const format = this.#readLabel()?.format ?? this.schema.readUnlabelledFormat?.(this.database);
    if (format === undefined) this.#status = "absent";
    else if (format > this.schema.format) this.#status = "newer";
    else {
      if (format < this.schema.format) this.database.commit(() => this.#migrate(format));
      this.#status = this.onLoad() ?? "ready";
      this.scheduleAlarm();
    }
    return this.#status;
  }

  /** Creates the tables and runs `write`, in one transaction. */
  protected createStorage(write: () => void): void {
    this.database.commit(() => {
      this.#createTables();
      this.database.writeDocument("label", { format: this.schema.format } satisfies Label);
      write();
    });
    this.#status = "ready";
    this.scheduleAlarm();
  }

  /** Makes the alarm fire by `deadline`, or by default when the object next has work. */
  protected scheduleAlarm(deadline?: number): void {
    if (deadline !== undefined) this.#alarm.schedule(deadline);
    else if (this.exists)
      this.#alarm.schedule(this.#isDisposable() ? 0 : Math.min(this.getDeadline(), this.outbox.getNextDispatchTime()));
  }

  #isDisposable(): boolean {
    return this.outbox.entries.length === 0 && this.isDeleted();
  }

  #readLabel(): Label | undefined {
    return this.database.hasTable("documents") ? this.database.readDocument("label") : undefined;
  }

  #createTables(): void {
    this.database.createDocumentTable();
    if (this.schema.tables) this.database.execute(this.schema.tables);
  }

  #migrate(storedFormat: number): void {
    for (let format = storedFormat; format < this.schema.format; format++) {
      const migrate = this.schema.migrations?.[format];
      if (!migrate) throw new Error(`No migration from storage format ${format}`);
      migrate(this.database, this.outbox);
    }
    this.database.writeDocument("label", { ...this.#readLabel(), format: this.schema.format } satisfies Label);
  }

  /** Copies the data of the `ImportSource`, and then deletes it there. Each step can be repeated after a crash. */
  async #relocateData(): Promise<void> {
    const source = this.getImportSource();
    if (!source) return;
    if (!this.#readLabel() && (await importRows(this.database, source, () => this.#createTables())))
      this.database.writeDocument("label", { format: 1, hasSourceCopy: true } satisfies Label);
    const label = this.#readLabel();
    if (!label?.hasSourceCopy) return;
    await source.client.call(
      "deleteExported",
      source.copies.map(({ selection }) => selection),
    );
    this.database.writeDocument("label", { format: label.format } satisfies Label);
  }

  async #deleteStorage(): Promise<void> {
    this.onDelete();
    this.#status = "absent";
    this.outbox.invalidate();
    await this.ctx.storage.deleteAll();
  }
}
