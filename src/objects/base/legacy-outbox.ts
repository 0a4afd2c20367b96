import type { Envelope, Outbox } from "../../runtime/outbox.ts";
import type { Database } from "./database.ts";

/** An outbox as release 1.1 stored it, in one document. */
interface OutboxDocument<OldMessage> {
  readonly posted: number;
  readonly letters: readonly { id: string; message: OldMessage; failures: number; dueAt: number }[];
}

/** Moves the entries of the 1.1 outbox document `name` into `outbox`, with their ids. Returns its sequence number. */
export function migrateOutbox<OldMessage, Message>(
  database: Database,
  name: string,
  outbox: Outbox<Message>,
  toEnvelope: (message: OldMessage) => Envelope<Message>,
): number {
  const { posted = 0, letters: entries = [] } = database.readDocument<OutboxDocument<OldMessage>>(name) ?? {};
  outbox.import(
    entries.map(({ id, message, failures, dueAt }) => ({ ...toEnvelope(message), id, failureCount: failures, dueAt })),
    posted,
  );
  database.writeDocument(name, undefined);
  return posted;
}
