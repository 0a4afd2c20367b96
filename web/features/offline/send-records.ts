import { uploadLocalMatch } from "../player/local-matches.ts";
import { openDatabase } from "./host/database.ts";

/** The browser has no event for the server becoming reachable, so a failed upload is retried on a timer. */
const RETRY_DELAY_MS = 60_000;

let sending: Promise<void> = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

async function sendUnsentRecords(): Promise<void> {
  clearTimeout(retry);
  if (!navigator.onLine) return;
  const database = await openDatabase();
  for (const key of await database.getAllKeys("unsent")) {
    const unsent = await database.get("unsent", key);
    if (unsent) await uploadLocalMatch(unsent.record, unsent.seat);
    await database.delete("unsent", key);
  }
}

/** Uploads the records in the `unsent` store. Concurrent tabs are safe, because the server deduplicates them. Never rejects. */
export function sendRecords(): Promise<void> {
  sending = sending.then(sendUnsentRecords).catch(() => {
    retry = setTimeout(sendRecords, RETRY_DELAY_MS);
  });
  return sending;
}
