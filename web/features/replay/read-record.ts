import "./no-eval.ts";
import { type MatchRecord, matchRecordSchema } from "../../../src/protocol/record.ts";
import { findGameEntry } from "../../kit/game/registry.ts";
import { t } from "./locales/index.ts";

/** Well above the largest real record, and small enough to parse without blocking the main thread. */
const MAX_FILE_MB = 32;

export type ParseResult = { readonly record: MatchRecord } | { readonly error: string };

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Parses and validates `file`. Returns the record, or a translated error message. */
export async function readRecord(file: Blob): Promise<ParseResult> {
  if (file.size > MAX_FILE_MB * 1e6) return { error: t("fileTooLarge", { megabytes: MAX_FILE_MB }) };
  const json = parseJson(await file.text());
  if (json === undefined) return { error: t("notJson") };
  const { data, error } = matchRecordSchema.safeParse(json);
  if (!data) return { error: t("notRecord", { field: error.issues[0]?.path.join(".") || "format" }) };
  if (data.seats.length === 0) return { error: t("notRecord", { field: "seats" }) };
  return findGameEntry(data.game) ? { record: data } : { error: t("otherGame", { game: data.game.slice(0, 40) }) };
}
