import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { findGame } from "../engine/registry.ts";
import { describeIssues } from "../protocol/client-frames.ts";
import { errorBodySchema, type MatchRecord, matchRecordSchema } from "../protocol/http.ts";
import { cleanText } from "../protocol/text.ts";
import { verifyRecord } from "../records/verify.ts";
import { getErrorCode, UserError } from "./errors.ts";

const EXIT_CODES = { verified: 0, differs: 1, "other-rules": 3 } as const;

function parseJson(file: string, bytes: Uint8Array): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw new UserError(`${file} is not JSON in UTF-8: ${error instanceof Error ? error.message : error}`);
  }
}

async function readRecord(file: string): Promise<MatchRecord> {
  const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file)).catch((error: unknown) => {
    throw new UserError(`Can't read ${file} (${getErrorCode(error)}).`);
  });
  const json = parseJson(file, bytes);
  const record = matchRecordSchema.safeParse(json);
  if (record.success) return record.data;
  const serverMessage = errorBodySchema.safeParse(json).data?.error.message;
  throw new UserError(
    `${file} is not a match record: ${serverMessage ? `the server said "${serverMessage}"` : describeIssues(record.error)}`,
  );
}

export async function runVerify(file: string): Promise<void> {
  const record = await readRecord(file);
  const game = findGame(record.game);
  if (!game) throw new UserError(`This release has no game called ${JSON.stringify(record.game)}.`);
  const verification = verifyRecord(game, record);
  console.log(cleanText(verification.message));
  process.exitCode = EXIT_CODES[verification.result];
}
